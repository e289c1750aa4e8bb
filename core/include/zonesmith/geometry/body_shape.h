#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/geometry/shape.h"

#include <algorithm>

namespace zonesmith {

/// All within `radius` of an upright box about the body's position: a point, a circle, a box or a capsule.
struct BodyShape {
    Vec2 half; ///< Half of the box's width and height.
    double radius = 0;

    [[nodiscard]] bool isRound() const { return half == Vec2{}; }
    [[nodiscard]] BodyShape grown(double by) const { return {half, radius + by}; }
    /// Of the largest circle within it, and of the smallest around it.
    [[nodiscard]] double innerRadius() const { return std::min(half.x, half.y) + radius; }
    [[nodiscard]] double outerRadius() const { return isRound() ? radius : length(half) + radius; }
};

/// A width and a height make a box, and a radius and a height a capsule of that whole height. Throws
/// std::invalid_argument for any other mix, and for a size that is not from 0 to `maxCoordinate`.
[[nodiscard]] ZONESMITH_API BodyShape bodyShapeOf(double radius, double width, double height);

/// Whether the body shares a point with a usable shape, as `Sweeper` decides it.
[[nodiscard]] ZONESMITH_API bool overlapsBody(const Shape& shape, Vec2 at, const BodyShape& body);

} // namespace zonesmith
