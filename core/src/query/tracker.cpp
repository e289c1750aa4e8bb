#include "zonesmith/query/tracker.h"

#include "box_tree.h"
#include "lowest_numbers.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/overlap.h"

#include <iterator>
#include <stdexcept>
#include <string>

// Rounded distances only ever spare a sweep that would find nothing. Each event comes from a sweep or an exact test.

namespace zonesmith {
namespace {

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

[[noreturn]] void refuseBody(BodyId body) { throw std::out_of_range("There is no body " + std::to_string(body) + "."); }

} // namespace

BodyId Tracker::add(const BodyOptions& options) {
    const auto isLength = [](double value) { return value >= 0 && value <= maxCoordinate; };
    if (!isLength(options.radius) || !isLength(options.exitMargin)) {
        throw std::invalid_argument("A body's radius and exit margin must be from 0 to 1e9.");
    }
    if (unused_.empty()) {
        motions_.emplace_back();
        bodies_.emplace_back();
        alive_.push_back(0);
        unused_.push_back(static_cast<BodyId>(bodies_.size() - 1));
    }
    const BodyId id = unused_.back();
    unused_.pop_back();
    alive_[id] = 1;
    Body& body = bodies_[id];
    body.radius = flushTiny(options.radius);
    body.exitRadius = body.radius + flushTiny(options.exitMargin);
    body.mask = options.mask;
    return id;
}

std::span<const Event> Tracker::remove(BodyId body) {
    teleport(body, nowhere);
    unused_.push_back(body);
    alive_[body] = 0;
    bodies_[body].mask = {};
    return events_;
}

std::span<const Event> Tracker::move(BodyId body, Vec2 to) { return moveAll({&body, 1}, {&to, 1}); }

std::span<const Event> Tracker::moveAll(std::span<const BodyId> bodies, std::span<const Vec2> to) {
    if (bodies.size() != to.size()) {
        throw std::invalid_argument("Each body needs one position.");
    }
    for (const BodyId body : bodies) {
        require(body);
    }
    beginCall();
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        Motion& motion = motions_[bodies[i]];
        if (dot(to[i] - motion.anchor, to[i] - motion.anchor) < motion.squaredClearance) {
            motion.at = to[i];
        } else {
            step(bodies[i], flushTiny(to[i]));
        }
    }
    return events_;
}

std::span<const Event> Tracker::teleport(BodyId body, Vec2 to) {
    require(body);
    beginCall();
    place(body, flushTiny(to));
    publish(body);
    return events_;
}

std::span<const Event> Tracker::refresh() {
    beginCall();
    for (BodyId id = 0; id < bodies_.size(); ++id) {
        if (bodies_[id].home.isEmpty()) {
            step(id, flushTiny(motions_[id].at));
        }
    }
    return events_;
}

std::size_t Tracker::zonesOf(BodyId body, std::span<std::uint32_t> found) const {
    require(body);
    LowestNumbers lowest(found);
    for (const Neighbour& neighbour : std::span(neighbours_).subspan(bodies_[body].first, bodies_[body].count)) {
        if (neighbour.inside) {
            lowest.add(neighbour.zone);
        }
    }
    return lowest.finish();
}

std::optional<std::uint32_t> Tracker::winningZone(BodyId body) const {
    std::uint32_t zone = 0;
    return zonesOf(body, {&zone, 1}) > 0 ? std::optional(zone) : std::nullopt;
}

void Tracker::require(BodyId body) const {
    if (body >= alive_.size() || alive_[body] == 0) [[unlikely]] {
        refuseBody(body);
    }
}

void Tracker::beginCall() {
    events_.clear();
    fired_.clear();
    if (switchesSeen_ != zones_->switchCount_) {
        switchesSeen_ = zones_->switchCount_;
        for (BodyId id = 0; id < bodies_.size(); ++id) {
            bodies_[id].home = {};
            motions_[id].squaredClearance = 0;
        }
    }
}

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
    const double stride = distance(path.from, to);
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
            const Shape& shape = *neighbour.shape;
            const double toOutline = distanceToOutline(shape, to);
            // A step that ends well clear of the outline can't have come from its other side.
            const bool staysAsItIs = toOutline - room > stride + (neighbour.inside ? body.exitRadius : body.radius);
            const bool isHeldThroughout = neighbour.inside && toOutline + stride + room < body.exitRadius;
            if (!staysAsItIs && !isHeldThroughout) {
                neighbour.inside =
                    fired_.sweep(neighbour.zone, shape, path, body.radius, body.exitRadius, neighbour.inside);
            }
            if (neighbour.inside) {
                const bool isCenterIn = toOutline > body.exitRadius + room || contains(shape, to);
                neighbour.gap = body.exitRadius + (isCenterIn ? toOutline : -toOutline) - room;
            } else {
                neighbour.gap = toOutline - body.radius - room;
            }
        }
        clearance = std::min(clearance, neighbour.gap);
    }
    motions_[id] = {to, to, clearance > 0 ? clearance * clearance : 0};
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
        if (const bool inside =
                isSomewhere && zones_->isEnabled(neighbour.zone) && overlapsCircle(*neighbour.shape, to, reach);
            inside != neighbour.inside) {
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
    constexpr double stepsAhead = 32;
    const BoxTree& tree = *zones_->bounds_;
    const double stride = distance(path.from, path.to);
    const double room = roundingRoom(path);
    body.home = Box::around(path.to, std::min(stepsAhead * stride, tree.typicalSize()));

    gathered_.clear();
    std::ranges::copy_if(neighboursOf(body), std::back_inserter(gathered_), &Neighbour::inside);
    std::ranges::sort(gathered_, {}, &Neighbour::zone);
    const std::size_t held = gathered_.size();
    const auto gather = [&](const BoxTree::Item& item) {
        if (body.mask.has(item.number) && zones_->isEnabled(item.number) &&
            !std::ranges::binary_search(std::span(gathered_).first(held), item.number, {}, &Neighbour::zone)) {
            const double gap = distanceToBox(item.box, path.to) - body.radius - room;
            gathered_.push_back({&(*zones_)[item.number].shape, gap > stride ? gap : 0, item.number});
        }
    };
    const Box area = body.home.grown(body.radius);
    if (body.home.contains(path.from)) {
        tree.search([&](const Box& box) { return area.intersects(box); }, gather);
    } else {
        const Corridor passed(path, body.radius);
        tree.search([&](const Box& box) { return area.intersects(box) || passed.mayMeet(box); }, gather);
    }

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

void Tracker::publish(BodyId id) {
    for (const StepEvents::Entry& entry : fired_.sorted()) {
        events_.push_back({id, entry.zone, entry.kind, entry.t});
    }
    fired_.clear();
}

} // namespace zonesmith
