#include "zonesmith/geometry/half_plane.h"

#include "zonesmith/geometry/predicates.h"

// The normal is at right angles to its edge, so (point - midpoint) . normal has the sign of
// cross(edge, point - start), times the winding. That form needs no rounded midpoint, so it can be exact.

namespace zonesmith {

Location locateByHalfPlanes(std::span<const Vec2> outline, Vec2 point) {
    if (outline.empty() || !Box::around({}, maxCoordinate * maxCoordinate).contains(point)) {
        return Location::Outside;
    }
    point = flushTiny(point);
    // No point is outside every edge, so edges that all agree are all saying "inward", whichever the winding.
    int agreed = 0;
    bool onEdge = false;
    Vec2 from = outline.back();
    for (const Vec2 to : outline) {
        if (from == to) {
            continue;
        }
        const int side = orientation(from, to, point);
        if (side * agreed < 0) {
            return Location::Outside;
        }
        onEdge = onEdge || side == 0;
        agreed = side == 0 ? agreed : side;
        from = to;
    }
    if (agreed == 0) {
        return Location::Outside;
    }
    return onEdge ? Location::Boundary : Location::Inside;
}

HalfPlaneWorking explainHalfPlanes(std::span<const Vec2> outline, Vec2 point) {
    HalfPlaneWorking working;
    working.location = locateByHalfPlanes(outline, point);
    point = flushTiny(point);
    const int winding = windingOf(outline) < 0 ? -1 : 1;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Segment edge{outline[i], outline[(i + 1) % outline.size()]};
        if (edge.from == edge.to) {
            continue;
        }
        const Vec2 along = edge.to - edge.from;
        const Vec2 normal = Vec2{-along.y, along.x} * winding / length(along);
        const Vec2 middle = midpoint(edge.from, edge.to);
        const int sign = isFinite(point) ? orientation(edge.from, edge.to, point) * winding : -1;
        // Rounding must not show a number that contradicts the sign.
        working.steps.push_back({edge, middle, normal, std::abs(dot(point - middle, normal)) * sign, sign});
    }
    return working;
}

} // namespace zonesmith
