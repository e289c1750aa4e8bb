#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/geometry/shape.h"

// Whether a figure shares a point with a usable shape, boundaries included. Exact, and allocates nothing.
// Figures must be in range, and a circle must have no value nearer to zero than `minCoordinate`.

namespace zonesmith {

/// How far out a body or a query may lie. Exact arithmetic has room for it, and no zone comes near it.
inline constexpr double maxReach = 1e30;

/// False too for a point that is not finite.
[[nodiscard]] inline bool isInRange(Vec2 point) {
    return std::abs(point.x) <= maxReach && std::abs(point.y) <= maxReach;
}

/// A radius of 0 is a point.
[[nodiscard]] ZONESMITH_API bool overlapsCircle(const Shape& shape, Vec2 center, double radius);

/// `outline` is of either winding, and may be just a point or a segment.
[[nodiscard]] ZONESMITH_API bool overlapsPolygon(const Shape& shape, std::span<const Vec2> outline);

} // namespace zonesmith
