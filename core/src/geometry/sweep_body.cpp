// Boxes and capsules. What a body touches is what its centre does, and what it reaches of each edge.

#include "box_limits.h"
#include "zonesmith/base/limits.h"
#include "zonesmith/base/per_thread.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/exact.h"
#include "zonesmith/geometry/overlap.h"

#include <array>
#include <stdexcept>

namespace zonesmith {
namespace {

std::array<Vec2, 4> cornersOfBody(Vec2 half) {
    return {{half, {-half.x, half.y}, {-half.x, -half.y}, {half.x, -half.y}}};
}

EdgeContact contactOfBox(const Segment& edge, const Segment& step, Vec2 half, Vec2 more) {
    const std::optional<BoxStretch> found = stretchOfBox(edge, step, half, more);
    return found ? EdgeContact{{found->from.t, std::max(found->from.t, found->to.t)}, found->atStart, found->atEnd}
                 : EdgeContact();
}

/// Of one corner of the body with a circle. Whether they meet is decided exactly.
EdgeContact contactOfCorner(const Shape& circle, const Segment& step, Vec2 corner, double radius) {
    const double reach = circle.radius + radius;
    if (!Box::spanning(step.from, step.to).grown(reach * 1.001 + 1e-6).contains(circle.center - corner)) {
        return {};
    }
    const Vec2 seen = circle.center - corner;
    const double room = 1e-12 * (reach + length(step.from) + length(step.to) + length(circle.center) + length(corner));
    if (distance(nearestOn(step, seen), seen) > reach + room) {
        return {};
    }
    if (std::max(distance(step.from, seen), distance(step.to, seen)) < reach - room) {
        return {{0, 1}, true, true};
    }
    const auto offsetOf = [&](Vec2 at, double Vec2::* axis) {
        return exactDifference(at.*axis, circle.center.*axis) + exact(corner.*axis);
    };
    const auto [startX, startY, endX, endY] = std::array{offsetOf(step.from, &Vec2::x), offsetOf(step.from, &Vec2::y),
                                                         offsetOf(step.to, &Vec2::x), offsetOf(step.to, &Vec2::y)};
    const auto limit = exactDifference(circle.radius, -radius) * exactDifference(circle.radius, -radius);
    const double atStart = (startX * startX + startY * startY - limit).rounded();
    const double atEnd = (endX * endX + endY * endY - limit).rounded();
    if (atStart <= 0 && atEnd <= 0) {
        return {{0, 1}, true, true};
    }
    const ExactVec2 move = exactDifference(step.to, step.from);
    const double ahead = -(move.x * startX + move.y * startY).rounded();
    const double behind = (move.x * endX + move.y * endY).rounded();
    const auto aside = move.x * startY - move.y * startX;
    const double depth = (limit * dot(move, move) - aside * aside).rounded();
    if (atStart > 0 && atEnd > 0 && (ahead <= 0 || behind <= 0 || depth < 0)) {
        return {};
    }
    // The form of the quadratic formula that cancels nothing.
    const double far = ahead + std::copysign(std::sqrt(std::max(depth, 0.0)), ahead);
    const double one = far / dot(move, move).rounded();
    const double other = depth > 0 ? atStart / far : one;
    const double from = atStart <= 0 ? 0 : atEnd == 0 && behind <= 0 ? 1 : std::clamp(std::min(one, other), 0.0, 1.0);
    return {{from, atEnd <= 0 ? 1 : std::clamp(std::max(one, other), from, 1.0)}, atStart <= 0, atEnd <= 0};
}

// Either is convex, so its stretch spans those of its pieces.

EdgeContact bodyAgainstCircle(const Shape& circle, const Segment& step, const BodyShape& body) {
    const Segment center{circle.center, circle.center};
    EdgeContact found = contactOfBox(center, step, body.half, {circle.radius + body.radius, 0});
    found.add(contactOfBox(center, step, body.half, {0, circle.radius + body.radius}));
    for (const Vec2 corner : cornersOfBody(body.half)) {
        if (!found.atStart || !found.atEnd) {
            found.add(contactOfCorner(circle, step, corner, body.radius));
        }
    }
    return found;
}

EdgeContact bodyAgainstEdge(const Segment& edge, const Segment& step, const BodyShape& body) {
    EdgeContact found = contactOfBox(edge, step, body.half, {body.radius, 0});
    found.add(contactOfBox(edge, step, body.half, {0, body.radius}));
    for (const Vec2 corner : cornersOfBody(body.half)) {
        if (body.radius > 0 && (!found.atStart || !found.atEnd)) {
            found.add(contactWithEdge({flushTiny(edge.from + corner), flushTiny(edge.to + corner)}, step, body.radius));
        }
    }
    return found;
}

template <class Visit>
void forEachEdgeNearBody(const Shape& shape, const Segment& step, const BodyShape& body, Visit visit) {
    Box swept = Box::spanning(step.from, step.to);
    // Rounding must shut out no edge.
    const double room = 1e-13 * (std::max({-swept.min.x, -swept.min.y, swept.max.x, swept.max.y}) + body.half.x +
                                 body.half.y + body.radius);
    swept = Box{swept.min - body.half, swept.max + body.half}.grown(body.radius + room);
    forEachEdge(shape, [&](std::size_t, const Segment& edge) {
        if (Box::spanning(edge.from, edge.to).intersects(swept)) {
            visit(edge);
        }
    });
}

/// Between two edges' stretches the box is wholly inside or wholly outside, as its centre is. `contact` starts empty.
void sweepBoxOverPolygon(Contact& contact, const Shape& shape, const Segment& step, const BodyShape& body) {
    struct Scratch {
        std::vector<BoxStretch> touches;
        Sweeper ofCenter;
    };
    auto& scratch = ofThisThread<Scratch>();
    std::vector<BoxStretch>& touches = scratch.touches;
    Sweeper& ofCenter = scratch.ofCenter;
    touches.clear();
    forEachEdgeNearBody(shape, step, body, [&](const Segment& edge) {
        if (const std::optional<BoxStretch> found = stretchOfBox(edge, step, body.half)) {
            touches.push_back(*found);
        }
    });
    if (touches.empty()) {
        contact.atStart = contact.atEnd = contains(shape, step.from);
        contact.stretches.assign(contact.atStart ? 1 : 0, {0, 1});
        return;
    }
    contact.atStart = std::ranges::any_of(touches, &BoxStretch::atStart) || contains(shape, step.from);
    contact.atEnd = std::ranges::any_of(touches, &BoxStretch::atEnd) || contains(shape, step.to);
    std::ranges::sort(
        touches, [&](const BoxStretch& a, const BoxStretch& b) { return comparePlaces(step, a.from, b.from) < 0; });
    const Contact* center = nullptr;
    const auto centerStretches = [&]() -> const std::vector<Stretch>& {
        center = center ? center : &ofCenter.sweep(shape, step, 0);
        return center->stretches;
    };
    contact.stretches.assign(1, {contact.atStart ? 0 : touches.front().from.t, 0});
    const StepPlace* last = &touches.front().to;
    for (const BoxStretch& touch : touches) {
        const auto bridges = [&](Stretch inside) { return inside.from <= last->t && inside.to >= touch.from.t; };
        if (comparePlaces(step, touch.from, *last) > 0 && std::ranges::none_of(centerStretches(), bridges)) {
            contact.stretches.back().to = std::max(contact.stretches.back().from, last->t);
            contact.stretches.push_back({std::max(contact.stretches.back().to, touch.from.t), 0});
        }
        last = comparePlaces(step, touch.to, *last) > 0 ? &touch.to : last;
    }
    contact.stretches.back().to = contact.atEnd ? 1 : std::max(contact.stretches.back().from, last->t);
}

} // namespace

BodyShape bodyShapeOf(double radius, double width, double height) {
    if (!std::ranges::all_of(std::array{radius, width, height},
                             [](double size) { return size >= 0 && size <= maxCoordinate; })) {
        throw std::invalid_argument("A body's radius, width and height must be from 0 to 1e9.");
    }
    if (width > 0 ? radius > 0 || height == 0 : height > 0 && (radius == 0 || height < 2 * radius)) {
        throw std::invalid_argument(
            "A box needs a width and a height, and a capsule a radius and a height of at least twice that.");
    }
    return {flushTiny(Vec2{width / 2, height > 0 ? height / 2 - radius : 0}), flushTiny(radius)};
}

bool overlapsBody(const Shape& shape, Vec2 at, const BodyShape& body) {
    if (body.isRound()) {
        return overlapsCircle(shape, at, body.radius);
    }
    if (shape.kind == ShapeKind::Circle) {
        return bodyAgainstCircle(shape, {at, at}, body).atStart;
    }
    bool touches = contains(shape, at);
    forEachEdgeNearBody(shape, {at, at}, body, [&](const Segment& edge) {
        touches = touches || bodyAgainstEdge(edge, {at, at}, body).atStart;
    });
    return touches;
}

const Contact& Sweeper::sweepBody(const Shape& shape, const Segment& step, const BodyShape& body) {
    if (body.isRound()) {
        return sweep(shape, step, body.radius);
    }
    contact_.stretches.clear();
    contact_.atStart = contact_.atEnd = false;
    const auto take = [this](const EdgeContact& found) {
        if (found.exists()) {
            contact_.stretches.push_back(found.stretch);
            contact_.atStart = contact_.atStart || found.atStart;
            contact_.atEnd = contact_.atEnd || found.atEnd;
        }
    };
    if (step.from == step.to) {
        take(overlapsBody(shape, step.from, body) ? EdgeContact{{0, 1}, true, true} : EdgeContact());
    } else if (shape.kind == ShapeKind::Circle) {
        take(bodyAgainstCircle(shape, step, body));
    } else if (body.radius == 0) {
        sweepBoxOverPolygon(contact_, shape, step, body);
    } else {
        sweepPoint(shape, step);
        forEachEdgeNearBody(shape, step, body, [&](const Segment& edge) { take(bodyAgainstEdge(edge, step, body)); });
        joinStretches(contact_.stretches);
    }
    return contact_;
}

} // namespace zonesmith
