#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/geometry/shape.h"

namespace zonesmith {

/// Where `point` lies, exactly. Either winding. `outline` must be convex; one with no area holds nothing.
[[nodiscard]] ZONESMITH_API Location locateByHalfPlanes(std::span<const Vec2> outline, Vec2 point);

struct HalfPlaneStep {
    Segment edge;
    Vec2 midpoint;
    Vec2 inwardNormal;     ///< Of length 1.
    double dotProduct = 0; ///< (point - midpoint) . inwardNormal, rounded.
    int sign = 0;          ///< Its exact sign, which decides.
};

struct HalfPlaneWorking {
    std::vector<HalfPlaneStep> steps; ///< One for each edge that has a length.
    Location location = Location::Outside;
};

[[nodiscard]] ZONESMITH_API HalfPlaneWorking explainHalfPlanes(std::span<const Vec2> outline, Vec2 point);

} // namespace zonesmith
