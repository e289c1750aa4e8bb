#pragma once

#include "zonesmith/authoring/shaping/geos.h"

// Shapes on their way into GEOS.

namespace zonesmith::shaping {

/// A circle as a polygon with rounded vertices. Any other shape as it is.
[[nodiscard]] Shape polygonOf(const Shape& shape, double precision);

/// Gives each edge the other polygons' vertices that only rounding keeps off it, so that a corner snapped to a
/// slanted edge leaves no hairline crack.
[[nodiscard]] std::vector<Shape> welded(std::vector<Shape> polygons, double precision);

[[nodiscard]] geos::Geometry unionOfAreas(std::span<const Shape> polygons);

/// The faces into which a polygon's rings, and `lines`, divide the plane.
[[nodiscard]] std::vector<Shape> facesOf(const Shape& polygon, std::span<const Segment> lines = {});

/// All that the outline winds around, less the holes. The polygon may be faulty.
[[nodiscard]] std::vector<Shape> enclosedBy(const Shape& polygon);

} // namespace zonesmith::shaping
