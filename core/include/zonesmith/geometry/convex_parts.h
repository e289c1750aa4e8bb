#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/geometry/angle_sum.h"

namespace zonesmith {

/// Box2D's limit on the vertices of a polygon.
inline constexpr std::size_t defaultMaxVertices = 8;

// Both tile the shape exactly, on its own vertices, with strictly convex pieces of positive shoelace area.
// A circle gives no pieces, and nor does a shape that is not usable (see convexity.h).

[[nodiscard]] ZONESMITH_API std::vector<Triangle> triangulate(const Shape& shape);

/// The fewest parts for a convex shape, and near the fewest for a concave one. `maxVertices` is at least 3.
[[nodiscard]] ZONESMITH_API std::vector<Ring> convexParts(const Shape& shape,
                                                          std::size_t maxVertices = defaultMaxVertices);

} // namespace zonesmith
