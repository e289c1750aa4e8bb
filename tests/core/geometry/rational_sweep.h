#pragma once

#include "rationals.h"

#include <algorithm>
#include <set>
#include <utility>

// A sweep by another method than the library's: cut the step wherever it meets an edge's line, and test each piece.

namespace zonesmith::test {

struct RationalPoint {
    mpq_class x;
    mpq_class y;
};

[[nodiscard]] inline RationalPoint pointAlong(const Segment& step, const mpq_class& t) {
    return {step.from.x + (mpq_class(step.to.x) - step.from.x) * t,
            step.from.y + (mpq_class(step.to.y) - step.from.y) * t};
}

[[nodiscard]] inline mpq_class squaredDistanceTo(const Segment& segment, const RationalPoint& p) {
    const mpq_class dx = mpq_class(segment.to.x) - segment.from.x;
    const mpq_class dy = mpq_class(segment.to.y) - segment.from.y;
    mpq_class t;
    if (segment.from != segment.to) {
        t = ((p.x - segment.from.x) * dx + (p.y - segment.from.y) * dy) / (dx * dx + dy * dy);
    }
    const RationalPoint nearest = pointAlong(segment, std::clamp(t, mpq_class(0), mpq_class(1)));
    return (p.x - nearest.x) * (p.x - nearest.x) + (p.y - nearest.y) * (p.y - nearest.y);
}

/// Whether a circle at `p` touches the shape.
[[nodiscard]] inline bool rationalTouches(const Shape& shape, const RationalPoint& p, double radius = 0) {
    if (shape.kind == ShapeKind::Circle) {
        const mpq_class reach = mpq_class(shape.radius) + radius;
        return squaredDistanceTo({shape.center, shape.center}, p) <= reach * reach;
    }
    const Box near = Box::around({p.x.get_d(), p.y.get_d()}, radius + 1e-3);
    bool inside = false;
    bool reached = false;
    forEachEdge(shape, [&](std::size_t, const Segment& edge) {
        reached = reached || (near.intersects(Box::spanning(edge.from, edge.to)) &&
                              squaredDistanceTo(edge, p) <= mpq_class(radius) * radius);
        if ((edge.from.y > p.y) != (edge.to.y > p.y)) {
            inside = inside != (pointAlong(edge, (p.y - edge.from.y) / (mpq_class(edge.to.y) - edge.from.y)).x > p.x);
        }
    });
    return inside || reached;
}

[[nodiscard]] inline std::vector<std::pair<mpq_class, mpq_class>> rationalSweep(const Shape& shape,
                                                                                const Segment& step) {
    std::set<mpq_class> cuts{mpq_class(0), mpq_class(1)};
    forEachEdge(shape, [&](std::size_t, const Segment& edge) {
        const mpq_class start = rationalCross(edge.from, edge.to, step.from);
        const mpq_class end = rationalCross(edge.from, edge.to, step.to);
        if (sgn(start) * sgn(end) < 0) {
            cuts.insert(start / (start - end));
        }
    });
    std::vector<std::pair<mpq_class, mpq_class>> stretches;
    mpq_class previous = -1;
    for (const mpq_class& cut : cuts) {
        if (previous >= 0 && rationalTouches(shape, pointAlong(step, (previous + cut) / 2))) {
            stretches.back().second = cut;
        } else if (rationalTouches(shape, pointAlong(step, cut))) {
            stretches.emplace_back(cut, cut);
        }
        previous = cut;
    }
    return stretches;
}

} // namespace zonesmith::test
