#pragma once

#include "zonesmith/geometry/shape.h"

// Shapes on their way out of GEOS.

namespace zonesmith::shaping {

/// The rectangle or triangle that a usable polygon is, or else the polygon, marked split if it is concave.
[[nodiscard]] Shape plainestKind(Shape polygon);

/// Makes zones' shapes of polygons, largest first. Vertices of `sources` stay as they are and the rest are rounded;
/// what rounding flattens is dropped. Throws geos::Error rather than return a shape that is not usable.
[[nodiscard]] std::vector<Shape> finished(std::vector<Shape> polygons, std::span<const Shape> sources,
                                          double precision);

} // namespace zonesmith::shaping
