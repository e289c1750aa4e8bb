#include "zonesmith/geometry/overlap.h"

#include "reach.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/predicates.h"

namespace zonesmith {
namespace {

template <class Test> bool anyEdgeOf(std::span<const Vec2> ring, Test test) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
        if (test(Segment{flushTiny(ring[i]), flushTiny(ring[i + 1 == ring.size() ? 0 : i + 1])})) {
            return true;
        }
    }
    return false;
}

template <class Test> bool anyEdgeNear(const Shape& shape, const Box& area, Test test) {
    const auto testIfNear = [&](const Segment& edge) {
        return Box::spanning(edge.from, edge.to).intersects(area) && test(edge);
    };
    return anyEdgeOf(shape.outline, testIfNear) ||
           std::ranges::any_of(shape.holes, [&](const Ring& hole) { return anyEdgeOf(hole, testIfNear); });
}

/// For a point that is on no edge of `ring`.
bool surrounds(std::span<const Vec2> ring, Vec2 point) {
    bool inside = false;
    anyEdgeOf(ring, [&](const Segment& edge) {
        const bool straddles = (edge.from.y > point.y) != (edge.to.y > point.y);
        inside = inside != (straddles && (orientation(edge.from, edge.to, point) > 0) == (edge.to.y > edge.from.y));
        return false;
    });
    return inside;
}

} // namespace

bool overlapsCircle(const Shape& shape, Vec2 center, double radius) {
    if (shape.kind == ShapeKind::Circle) {
        return isWithin({shape.radius, radius}, shape.center, center);
    }
    const auto isReached = [&](const Segment& edge) { return isWithin({radius}, edge, center); };
    return contains(shape, center) || (radius > 0 && anyEdgeNear(shape, Box::around(center, radius), isReached));
}

bool overlapsPolygon(const Shape& shape, std::span<const Vec2> outline) {
    if (outline.empty()) {
        return false;
    }
    if (shape.kind == ShapeKind::Circle) {
        return anyEdgeOf(outline, [&](const Segment& side) { return isWithin({shape.radius}, side, shape.center); }) ||
               surrounds(outline, shape.center);
    }
    const auto meetsOutline = [&](const Segment& edge) {
        return anyEdgeOf(outline, [&](const Segment& side) { return touches(edge, side); });
    };
    // With no edges touching, one lies wholly in the other or they are apart.
    return contains(shape, outline.front()) ||
           anyEdgeNear(shape, boundsOf(outline).grown(minCoordinate), meetsOutline) ||
           surrounds(outline, shape.outline.front());
}

} // namespace zonesmith
