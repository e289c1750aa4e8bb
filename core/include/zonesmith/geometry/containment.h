#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/geometry/shape.h"

namespace zonesmith {

/// Where `point` lies, exactly, by the shape's true outline: concave or not, either winding, holes included.
/// A self-intersecting outline is read even-odd. A point that is not finite is outside. Allocates nothing.
[[nodiscard]] ZONESMITH_API Location locate(const Shape& shape, Vec2 point);
[[nodiscard]] ZONESMITH_API Location locateInRing(std::span<const Vec2> ring, Vec2 point);

[[nodiscard]] inline bool contains(const Shape& shape, Vec2 point) { return locate(shape, point) != Location::Outside; }

} // namespace zonesmith
