#include "zonesmith/geometry/containment.h"

#include "zonesmith/geometry/predicates.h"

namespace zonesmith {

Location locateInRing(std::span<const Vec2> ring, Vec2 point) {
    if (ring.empty() || !isFinite(point)) {
        return Location::Outside;
    }
    point = flushTiny(point);
    // Counts the edges that a ray to the right passes through. Each edge owns only its end of lesser y.
    bool inside = false;
    Vec2 previous = ring.back();
    for (const Vec2 to : ring) {
        const Vec2 from = previous;
        previous = to;
        if ((from.y < point.y && to.y < point.y) || (from.y > point.y && to.y > point.y) ||
            (from.x < point.x && to.x < point.x)) {
            continue;
        }
        const bool straddles = (from.y > point.y) != (to.y > point.y);
        if (from.x > point.x && to.x > point.x) {
            inside = inside != straddles;
            continue;
        }
        const int side = orientation(from, to, point);
        if (side == 0) {
            return Location::Boundary;
        }
        inside = inside != (straddles && (side > 0) == (to.y > from.y));
    }
    return inside ? Location::Inside : Location::Outside;
}

Location locate(const Shape& shape, Vec2 point) {
    if (shape.kind == ShapeKind::Circle) {
        return locateInCircle(shape.center, shape.radius, point);
    }
    bool inside = false;
    for (std::size_t r = 0; r < shape.ringCount(); ++r) {
        const Location location = locateInRing(shape.ring(r), point);
        if (location == Location::Boundary) {
            return location;
        }
        inside = inside != (location == Location::Inside);
    }
    return inside ? Location::Inside : Location::Outside;
}

} // namespace zonesmith
