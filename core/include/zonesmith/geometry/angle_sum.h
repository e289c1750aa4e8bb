#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/geometry/shape.h"

#include <array>

namespace zonesmith {

/// By how many radians two angles may miss their corner's angle and still add up to it.
inline constexpr double angleSumTolerance = 1e-12;

using Triangle = std::array<Vec2, 3>;

/// Where `point` lies. Differs from the half-plane test only within the tolerance of an edge.
[[nodiscard]] ZONESMITH_API Location locateByAngleSum(const Triangle& triangle, Vec2 point);

/// Angles are in radians, from 0 to pi.
struct CornerAngles {
    Vec2 corner;
    double angle = 0;        ///< Between the corner's two sides.
    double fromNext = 0;     ///< From the side towards the next corner, to the point.
    double fromPrevious = 0; ///< From the side towards the previous corner, to the point.
    double sum = 0;
    bool addsUp = false;
};

struct AngleSumWorking {
    std::array<CornerAngles, 3> corners;
    Location location = Location::Outside;
};

[[nodiscard]] ZONESMITH_API AngleSumWorking explainAngleSum(const Triangle& triangle, Vec2 point);

} // namespace zonesmith
