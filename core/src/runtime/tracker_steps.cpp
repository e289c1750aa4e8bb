#include "zonesmith/base/box_tree.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/overlap.h"
#include "zonesmith/runtime/tracker.h"

#include <iterator>
#include <limits>

// Rounded distances only ever spare a sweep that would find nothing. Each event comes from a sweep or an exact test.

namespace zonesmith {
namespace {

/// How far a body looks around.
constexpr double stepsAhead = 32;

/// More than rounding can add to a distance between a zone and any point of `path`.
double roundingRoom(const Segment& path) {
    return 1e-13 *
           (maxCoordinate + std::abs(path.from.x) + std::abs(path.from.y) + std::abs(path.to.x) + std::abs(path.to.y));
}

double distanceToBox(const Box& box, Vec2 point) {
    return distance(point, {std::clamp(point.x, box.min.x, box.max.x), std::clamp(point.y, box.min.y, box.max.y)});
}

/// From a point inside.
double distanceToSides(const Box& box, Vec2 point) {
    return std::min({point.x - box.min.x, box.max.x - point.x, point.y - box.min.y, box.max.y - point.y});
}

/// If positive, an upright box is at least this far from every edge. Otherwise it must go as far to be clear of one.
double boxFromOutline(const Shape& shape, Vec2 center, Vec2 half) {
    double least = std::numeric_limits<double>::infinity();
    forEachEdge(shape, [&](std::size_t, const Segment& edge) {
        const Vec2 along = edge.to - edge.from;
        const Vec2 offset = center - midpoint(edge.from, edge.to);
        const Vec2 size{std::abs(along.x), std::abs(along.y)};
        double apart = std::max(std::abs(offset.x) - size.x / 2 - half.x, std::abs(offset.y) - size.y / 2 - half.y);
        if (apart < least && size.x > 0 && size.y > 0) {
            apart =
                std::max(apart, (std::abs(cross(along, offset)) - half.x * size.y - half.y * size.x) / length(along));
        }
        least = std::min(least, apart);
    });
    return least;
}

} // namespace

void Tracker::step(BodyId id, Vec2 to) {
    const Vec2 from = flushTiny(motions_[id].at);
    if (!isInRange(from) || !isInRange(to)) {
        place(id, to);
    } else {
        if (bodies_[id].home.isEmpty()) {
            place(id, from);
        }
        if (to != from) {
            sweep(id, to);
        }
    }
    publish(id);
}

void Tracker::sweep(BodyId id, Vec2 to) {
    Body& body = bodies_[id];
    const Segment path{flushTiny(motions_[id].at), to};
    const double room = roundingRoom(path);
    const double drift = distance(motions_[id].anchor, to) + room;
    for (Neighbour& neighbour : neighboursOf(body)) {
        neighbour.gap -= drift;
    }
    if (!body.home.contains(to)) {
        findNeighbours(body, path);
    }

    double clearance = distanceToSides(body.home, to) - room;
    for (Neighbour& neighbour : neighboursOf(body)) {
        if (neighbour.gap <= 0) {
            const bool isConvex = sides_[neighbour.sides].exist();
            if (!isConvex && outlines_[neighbour.sides] != nullptr) {
                sweepIndexed(body, path, room, neighbour);
            } else if (body.halfDiagonal > 0) {
                sweepBoxed(body, path, room, neighbour);
            } else if (isConvex) {
                sweepConvex(body, path, room, neighbour);
            } else {
                sweepAnyShape(body, path, room, neighbour);
            }
        }
        clearance = std::min(clearance, neighbour.gap);
    }
    motions_[id] = {to, to, clearance > 0 ? clearance * clearance : 0};
}

void Tracker::sweepConvex(const Body& body, const Segment& path, double room, Neighbour& neighbour) {
    const ConvexSides& sides = sides_[neighbour.sides];
    const ConvexSides::Bounds bounds = sides.measure(path);
    const auto gapInside = [&] {
        if (bounds.depth > 0) {
            return body.exitRadius + bounds.depth - room;
        }
        const bool mayBeHeld = body.exitRadius > 0 && bounds.distance < body.exitRadius;
        return mayBeHeld ? body.exitRadius - sides.distanceAtMost(path.to) - room : 0;
    };
    if (neighbour.inside) {
        // A convex zone that holds both ends of a step holds all of it.
        neighbour.gap = gapInside();
        if (neighbour.gap > 0) {
            return;
        }
    }
    if (neighbour.inside || bounds.clearance - room <= body.radius) {
        neighbour.inside =
            fired_.sweep(neighbour.zone, sides.shape(), path, body.radius, body.exitRadius, neighbour.inside);
    }
    neighbour.gap = neighbour.inside ? gapInside() : bounds.distance - body.radius - room;
}

void Tracker::sweepAnyShape(const Body& body, const Segment& path, double room, Neighbour& neighbour) {
    const Shape& shape = sides_[neighbour.sides].shape();
    const double stride = distance(path.from, path.to);
    const double toOutline = distanceToOutline(shape, path.to);
    // A step that ends well clear of the outline can't have come from its other side.
    const bool staysAsItIs = toOutline - room > stride + (neighbour.inside ? body.exitRadius : body.radius);
    const bool isHeldThroughout = neighbour.inside && toOutline + stride + room < body.exitRadius;
    if (!staysAsItIs && !isHeldThroughout) {
        neighbour.inside = fired_.sweep(neighbour.zone, shape, path, body.radius, body.exitRadius, neighbour.inside);
    }
    if (neighbour.inside) {
        const bool isCenterIn = toOutline > body.exitRadius + room || contains(shape, path.to);
        neighbour.gap = body.exitRadius + (isCenterIn ? toOutline : -toOutline) - room;
    } else {
        neighbour.gap = toOutline - body.radius - room;
    }
}

void Tracker::sweepBoxed(const Body& body, const Segment& path, double room, Neighbour& neighbour) {
    const ConvexSides& sides = sides_[neighbour.sides];
    const Shape& shape = sides.shape();
    // The room that the box has at the step's end, and throughout, each erring towards the outline.
    ConvexSides::Bounds bounds;
    bool isHeld = false;
    if (sides.exist()) {
        bounds = sides.measureBox(path, body.half, halfSizes_[neighbour.sides]);
        isHeld = bounds.depth > room;
    } else if (shape.kind == ShapeKind::Circle) {
        const Vec2 offset = path.to - shape.center;
        const double apart =
            length({std::max(std::abs(offset.x) - body.half.x, 0.0), std::max(std::abs(offset.y) - body.half.y, 0.0)}) -
            shape.radius;
        bounds = {-apart, apart, apart - distance(path.from, path.to)};
        isHeld = bounds.depth > room;
    } else {
        const double apart = boxFromOutline(shape, path.to, body.half);
        const double stride = distance(path.from, path.to);
        bounds = {-apart, apart, apart - stride};
        if ((neighbour.inside || bounds.clearance - room <= body.radius) && contains(shape, path.to)) {
            const double depth = std::max(-apart, std::max(apart, 0.0) + std::min(body.half.x, body.half.y));
            bounds = {depth, -depth, -depth};
        }
        isHeld = bounds.depth - stride > room;
    }
    if (neighbour.inside ? !isHeld : bounds.clearance - room <= body.radius) {
        neighbour.inside = fired_.sweepBody(neighbour.zone, shape, path, {body.half, body.radius},
                                            {body.half, body.exitRadius}, neighbour.inside);
    }
    neighbour.gap = neighbour.inside ? (bounds.depth > 0 ? bounds.depth + body.exitRadius - room : 0)
                                     : bounds.distance - body.radius - room;
}

void Tracker::sweepIndexed(const Body& body, const Segment& path, double room, Neighbour& neighbour) {
    const OutlineIndex& outline = *outlines_[neighbour.sides];
    const double stride = distance(path.from, path.to);
    const double exitReach = body.halfDiagonal + body.exitRadius;
    const double toOutline = outline.distanceAtLeast(path.to, exitReach + 2 * room + stepsAhead * stride) - room;
    const double gapOutside = toOutline - body.halfDiagonal - body.radius;
    const double gapInside = toOutline + std::min(body.half.x, body.half.y) + body.exitRadius;
    // A step that ends well clear of the outline can't have come from its other side.
    const bool staysAsItIs =
        neighbour.inside
            ? toOutline > stride + exitReach ||
                  (gapInside > stride && contains(outline.shapeNear({path.to, path.to}, 0, nearShape_), path.to))
            : gapOutside > stride;
    if (staysAsItIs) {
        neighbour.gap = neighbour.inside ? gapInside : gapOutside;
        return;
    }
    neighbour.inside = fired_.sweepBody(neighbour.zone, outline.shapeNear(path, exitReach, nearShape_), path,
                                        {body.half, body.radius}, {body.half, body.exitRadius}, neighbour.inside);
    neighbour.gap = neighbour.inside ? 0 : gapOutside;
}

void Tracker::place(BodyId id, Vec2 to) {
    Body& body = bodies_[id];
    const bool isSomewhere = isInRange(to);
    if (isSomewhere) {
        findNeighbours(body, {to, to});
    } else {
        body.home = {};
    }
    for (Neighbour& neighbour : neighboursOf(body)) {
        const double reach = neighbour.inside ? body.exitRadius : body.radius;
        const auto shapeNearby = [&]() -> const Shape& {
            const OutlineIndex* outline = outlines_[neighbour.sides];
            return outline ? outline->shapeNear({to, to}, body.halfDiagonal + reach, nearShape_)
                           : sides_[neighbour.sides].shape();
        };
        if (const bool inside =
                isSomewhere && zones_->isEnabled(neighbour.zone) && overlapsBody(shapeNearby(), to, {body.half, reach});
            inside != (neighbour.inside != 0)) {
            fired_.add(inside ? EventKind::Enter : EventKind::Exit, neighbour.zone);
            neighbour.inside = inside;
        }
        // A zone that is off stays a neighbour until the body leaves home, but out of any reach.
        neighbour.gap = zones_->isEnabled(neighbour.zone) ? 0 : std::numeric_limits<double>::infinity();
    }
    motions_[id] = {to, to, 0};
}

/// Keeps the zones that the body is in, and adds those along `path` or near its end. A gap of 0 asks for a sweep.
void Tracker::findNeighbours(Body& body, const Segment& path) {
    const BoxTree& tree = *zones_->bounds_;
    const double stride = distance(path.from, path.to);
    const double room = roundingRoom(path);
    const double reach = std::min(stepsAhead * stride, tree.typicalSize());
    // Bodies mostly keep their heading, so more of the home lies ahead.
    body.home = Box::around(path.to + (path.to - path.from) * (stride > 0 ? 0.75 * reach / stride : 0), reach);
    body.home.include(path.to);

    gathered_.clear();
    std::ranges::copy_if(neighboursOf(body), std::back_inserter(gathered_),
                         [](const Neighbour& one) { return one.inside != 0; });
    std::ranges::sort(gathered_, {}, &Neighbour::zone);
    const std::size_t held = gathered_.size();
    const auto gather = [&](const BoxTree::Item& item) {
        if (body.mask.has(item.number) && zones_->isEnabled(item.number) &&
            !std::ranges::binary_search(std::span(gathered_).first(held), item.number, {}, &Neighbour::zone)) {
            const double gap =
                distanceToBox({item.box.min - body.half, item.box.max + body.half}, path.to) - body.radius - room;
            gathered_.push_back({gap > stride ? gap : 0, item.number, sidesOf(item.number)});
        }
    };
    const Box area = Box{body.home.min - body.half, body.home.max + body.half}.grown(
        body.radius + (body.halfDiagonal > 0 ? room : 0));
    if (body.home.contains(path.from)) {
        tree.search([&](const Box& box) { return area.intersects(box); }, gather);
    } else {
        const Corridor passed(path, body.radius + body.halfDiagonal * 1.001);
        tree.search([&](const Box& box) { return area.intersects(box) || passed.mayMeet(box); }, gather);
    }

    keepNeighbours(body);
}

void Tracker::keepNeighbours(Body& body) {
    if (gathered_.size() > body.capacity) {
        // The old block is given up. Doubling keeps all such blocks together smaller than those in use.
        const std::size_t capacity = std::max({gathered_.size(), 2 * body.capacity, std::size_t{8}});
        neighbours_.resize(neighbours_.size() + capacity);
        body.first = neighbours_.size() - capacity;
        body.capacity = capacity;
    }
    body.count = gathered_.size();
    std::ranges::copy(gathered_, neighboursOf(body).begin());
}

std::uint32_t Tracker::sidesOf(std::uint32_t zone) {
    placesOfSides_.resize(zones_->size());
    if (placesOfSides_[zone] == 0) {
        sides_.emplace_back((*zones_)[zone].shape);
        const Box bounds = boundsOf((*zones_)[zone].shape);
        halfSizes_.push_back((bounds.max - bounds.min) / 2);
        outlines_.push_back(zones_->outlines_->find(zone));
        placesOfSides_[zone] = static_cast<std::uint32_t>(sides_.size());
    }
    return placesOfSides_[zone] - 1;
}

void Tracker::publish(BodyId id) {
    for (const StepEvents::Entry& entry : fired_.sorted()) {
        events_.push_back({id, entry.zone, entry.kind, entry.t});
    }
    fired_.clear();
}

} // namespace zonesmith
