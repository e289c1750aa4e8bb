#include "edge_contact.h"

#include "reach.h"
#include "zonesmith/geometry/predicates.h"

namespace zonesmith {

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
    // So that rounding opens no gap where a circle leaves one edge just as it meets another.
    constexpr double leastGapInStep = 1e-12;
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

} // namespace zonesmith
