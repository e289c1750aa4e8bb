#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/geometry/shape.h"

// Exact for the doubles given, within the coordinate limits: a fast filter, then exact arithmetic.

namespace zonesmith {

/// The sign of cross(b - a, c - a): 1 when a, b, c turn clockwise on screen, 0 on one line.
[[nodiscard]] ZONESMITH_API int orientation(Vec2 a, Vec2 b, Vec2 c);

[[nodiscard]] ZONESMITH_API Location locateInCircle(Vec2 center, double radius, Vec2 point);

[[nodiscard]] ZONESMITH_API bool liesOn(const Segment& segment, Vec2 point);

/// Whether two closed segments share any point.
[[nodiscard]] ZONESMITH_API bool touches(const Segment& a, const Segment& b);

/// Whether two segments pass through each other at one point that ends neither.
[[nodiscard]] ZONESMITH_API bool crosses(const Segment& a, const Segment& b);

/// The sign of the shoelace area of a ring that does not intersect itself.
[[nodiscard]] ZONESMITH_API int windingOf(std::span<const Vec2> ring);

} // namespace zonesmith
