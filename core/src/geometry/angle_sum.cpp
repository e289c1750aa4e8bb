#include "zonesmith/geometry/angle_sum.h"

#include "zonesmith/geometry/predicates.h"

namespace zonesmith {
namespace {

/// Unlike acos, atan2 stays accurate near 0 and pi, which is where the test decides.
double angleBetween(Vec2 a, Vec2 b) {
    return a == Vec2{} || b == Vec2{} ? 0 : std::atan2(std::abs(cross(a, b)), dot(a, b));
}

CornerAngles anglesAtCorner(const Triangle& triangle, std::size_t index, Vec2 point) {
    const Vec2 corner = triangle[index];
    const Vec2 next = triangle[(index + 1) % 3] - corner;
    const Vec2 previous = triangle[(index + 2) % 3] - corner;
    CornerAngles angles{corner, angleBetween(next, previous)};
    // A point on the corner has no direction from it, so it counts as lying along a side.
    angles.fromNext = angleBetween(next, point - corner);
    angles.fromPrevious = point == corner ? angles.angle : angleBetween(previous, point - corner);
    angles.sum = angles.fromNext + angles.fromPrevious;
    angles.addsUp = std::abs(angles.sum - angles.angle) <= angleSumTolerance;
    return angles;
}

} // namespace

AngleSumWorking explainAngleSum(const Triangle& triangle, Vec2 point) {
    point = flushTiny(point);
    AngleSumWorking working;
    bool inside = boundsOf(triangle).contains(point) && orientation(triangle[0], triangle[1], triangle[2]) != 0;
    bool onEdge = false;
    for (std::size_t i = 0; i < 3; ++i) {
        const CornerAngles& angles = working.corners[i] = anglesAtCorner(triangle, i, point);
        inside = inside && angles.addsUp;
        onEdge = onEdge || std::min(angles.fromNext, angles.fromPrevious) <= angleSumTolerance / 2;
    }
    if (inside) {
        working.location = onEdge ? Location::Boundary : Location::Inside;
    }
    return working;
}

Location locateByAngleSum(const Triangle& triangle, Vec2 point) {
    return boundsOf(triangle).contains(flushTiny(point)) ? explainAngleSum(triangle, point).location
                                                         : Location::Outside;
}

} // namespace zonesmith
