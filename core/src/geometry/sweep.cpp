#include "zonesmith/geometry/sweep.h"

#include "reach.h"
#include "zonesmith/geometry/overlap.h"
#include "zonesmith/geometry/predicates.h"

namespace zonesmith {
namespace {

/// So that rounding opens no gap where a circle leaves one edge just as it meets another.
constexpr double leastGapInStep = 1e-12;

/// The part of `step` within `radius` of `edge`, and whether it holds the step's ends.
struct EdgeContact {
    Stretch stretch{1, 0};
    bool atStart = false;
    bool atEnd = false;

    void include(Stretch more) { stretch = {std::min(stretch.from, more.from), std::max(stretch.to, more.to)}; }
    [[nodiscard]] bool exists() const { return stretch.from <= stretch.to; }
};

/// The points near an edge form a capsule. It is convex, so the stretch spans all that is known to lie in it.
EdgeContact contactWithEdge(Segment edge, const Segment& step, double radius) {
    if (comesBefore(edge.to, edge.from)) {
        std::swap(edge.from, edge.to); // Two zones that share the edge then round alike.
    }
    EdgeContact found{.atStart = isWithin({radius}, edge, step.from), .atEnd = isWithin({radius}, edge, step.to)};
    if (found.atStart) {
        found.include({0, 0});
    }
    if (found.atEnd) {
        found.include({1, 1});
    }
    if (found.atStart && found.atEnd) {
        return found;
    }
    for (const Vec2 end : {edge.from, edge.to}) {
        if (isWithin({radius}, step, end)) {
            found.include(stretchWithin({radius}, step, end));
        }
    }
    if (edge.from == edge.to || (!found.exists() && !touches(edge, step))) {
        return found;
    }
    const double edgeLength = distance(edge.from, edge.to);
    const Vec2 along = (edge.to - edge.from) / edgeLength;
    const Vec2 start = step.from - edge.from;
    const Vec2 move = step.to - step.from;
    if (const double approach = cross(along, move); approach != 0) {
        for (const double side : {-radius, radius}) {
            const double t = (side - cross(along, start)) / approach;
            const double foot = dot(along, start + move * t);
            if (t > 0 && t < 1 && foot >= 0 && foot <= edgeLength) {
                found.include({t, t});
            }
        }
    }
    return found;
}

void joinStretches(std::vector<Stretch>& stretches) {
    std::ranges::sort(stretches, {}, &Stretch::from);
    std::size_t kept = 0;
    for (const Stretch next : stretches) {
        if (kept > 0 && next.from <= stretches[kept - 1].to + leastGapInStep) {
            stretches[kept - 1].to = std::max(stretches[kept - 1].to, next.to);
        } else {
            stretches[kept++] = next;
        }
    }
    stretches.resize(kept);
}

} // namespace

const Contact& Sweeper::sweep(const Shape& shape, const Segment& step, double radius) {
    contact_.stretches.clear();
    if (step.from == step.to) {
        contact_.atStart = contact_.atEnd = overlapsCircle(shape, step.from, radius);
        if (contact_.atStart) {
            contact_.stretches.push_back({0, 1});
        }
    } else if (shape.kind == ShapeKind::Circle) {
        const Reach reach{shape.radius, radius};
        contact_.atStart = isWithin(reach, step.from, shape.center);
        contact_.atEnd = isWithin(reach, step.to, shape.center);
        if (isWithin(reach, step, shape.center)) {
            contact_.stretches.push_back(stretchWithin(reach, step, shape.center));
        }
    } else {
        sweepPoint(shape, step);
        if (radius > 0) {
            addEdgesInReach(shape, step, radius);
        }
    }
    return contact_;
}

void Sweeper::addEdgesInReach(const Shape& shape, const Segment& step, double radius) {
    const Box swept = Box::spanning(step.from, step.to).grown(radius);
    forEachEdge(shape, [&](std::size_t, const Segment& edge) {
        if (!Box::spanning(edge.from, edge.to).intersects(swept)) {
            return;
        }
        if (const EdgeContact found = contactWithEdge(edge, step, radius); found.exists()) {
            contact_.stretches.push_back(found.stretch);
            contact_.atStart = contact_.atStart || found.atStart;
            contact_.atEnd = contact_.atEnd || found.atEnd;
        }
    });
    joinStretches(contact_.stretches);
}

} // namespace zonesmith
