#include "zonesmith/geometry/convexity.h"

#include "corners.h"
#include "crossings.h"
#include "zonesmith/geometry/predicates.h"

#include <optional>

namespace zonesmith {
namespace {

/// Convex or degenerate, when one pass without allocation can tell.
std::optional<Verdict> quickVerdict(std::span<const Vec2> ring) {
    bool turnsLeft = false;
    bool turnsRight = false;
    bool doublesBack = false;
    std::size_t reversals = 0;
    forEachDistinctVertex(ring, [&](std::size_t, Vec2 previous, Vec2 vertex, Vec2 next) {
        const int turn = orientation(previous, vertex, next);
        const bool reverses = comesBefore(previous, vertex) != comesBefore(vertex, next);
        turnsLeft = turnsLeft || turn < 0;
        turnsRight = turnsRight || turn > 0;
        doublesBack = doublesBack || (reverses && turn == 0);
        reversals += reverses ? 1 : 0;
    });
    if (!turnsLeft && !turnsRight) {
        return Verdict::Degenerate;
    }
    // A star also turns one way throughout, but it goes back and forth in x more than once.
    if (turnsLeft != turnsRight && !doublesBack && reversals == 2) {
        return Verdict::Convex;
    }
    return std::nullopt;
}

std::vector<std::size_t> reflexVertices(const Shape& shape) {
    std::vector<std::size_t> reflex;
    std::size_t first = 0;
    for (std::size_t r = 0; r < shape.ringCount(); ++r) {
        const Ring& ring = shape.ring(r);
        const int inward = r == 0 ? windingOf(ring) : -windingOf(ring);
        forEachDistinctVertex(ring, [&](std::size_t index, Vec2 previous, Vec2 vertex, Vec2 next) {
            if (orientation(previous, vertex, next) == -inward) {
                // A run of equal vertices that wraps round the ring's end goes by its lowest number.
                const bool wraps = vertex == ring.front();
                reflex.push_back(first + (wraps ? 0 : index));
            }
        });
        first += ring.size();
    }
    std::ranges::sort(reflex);
    return reflex;
}

Convexity judgeBySweep(const Shape& shape) {
    std::vector<Crossing> crossings = findCrossings(shape);
    if (!crossings.empty()) {
        return {Verdict::SelfIntersecting, {}, std::move(crossings)};
    }
    return {Verdict::Concave, reflexVertices(shape), {}};
}

} // namespace

Convexity judgeOutline(std::span<const Vec2> outline) {
    if (const std::optional<Verdict> verdict = quickVerdict(outline)) {
        return {*verdict};
    }
    return judgeBySweep(Shape::polygon({outline.begin(), outline.end()}));
}

Convexity judgeShape(const Shape& shape) {
    if (shape.kind == ShapeKind::Circle) {
        return {shape.radius > 0 ? Verdict::Convex : Verdict::Degenerate};
    }
    const std::optional<Verdict> verdict = quickVerdict(shape.outline);
    if (verdict && shape.holes.empty()) {
        return {*verdict};
    }
    const auto hasNoArea = [](const Ring& hole) { return quickVerdict(hole) == Verdict::Degenerate; };
    if (verdict == Verdict::Degenerate || std::ranges::any_of(shape.holes, hasNoArea)) {
        return {Verdict::Degenerate};
    }
    return judgeBySweep(shape);
}

bool hasOnlyRoundingDents(const Shape& shape, double precision) {
    const Ring& outline = shape.outline;
    Ring hull = convexHull(outline);
    if (!shape.holes.empty() || hull.size() < 3) {
        return false;
    }
    if (windingOf(outline) < 0) {
        std::ranges::reverse(hull);
    }
    // The outline meets the hull's corners in order, so each vertex lies under the hull edge last begun.
    const auto start = static_cast<std::size_t>(std::ranges::find(outline, hull[0]) - outline.begin());
    std::size_t lid = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 vertex = outline[(start + i) % outline.size()];
        const Vec2 from = hull[lid];
        const Vec2 to = hull[(lid + 1) % hull.size()];
        // A dent typed as exactly twice the precision may be stored a last bit deeper.
        const double slack = 2 * std::numeric_limits<double>::epsilon() * std::max(length(from), length(to));
        if (vertex == to) {
            lid = (lid + 1) % hull.size();
        } else if (distance(nearestOn({{}, to - from}, vertex - from), vertex - from) > 2 * precision + slack) {
            return false;
        }
    }
    return true;
}

Ring convexHull(std::span<const Vec2> points) {
    Ring sorted(points.begin(), points.end());
    std::ranges::sort(sorted, comesBefore);
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
    if (sorted.size() < 3) {
        return sorted;
    }
    Ring hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t base = hull.size();
        for (const Vec2 point : sorted) {
            while (hull.size() >= base + 2 && orientation(hull[hull.size() - 2], hull.back(), point) <= 0) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(sorted);
    }
    return hull;
}

std::string_view nameOf(Verdict verdict) {
    switch (verdict) {
    case Verdict::Concave: return "concave";
    case Verdict::SelfIntersecting: return "self-intersecting";
    case Verdict::Degenerate: return "degenerate";
    case Verdict::Convex: break;
    }
    return "convex";
}

} // namespace zonesmith
