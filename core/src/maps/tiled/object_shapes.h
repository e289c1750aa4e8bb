#pragma once

#include "templates.h"

// The shapes of objects, before they are placed. All of these throw Fault.

namespace zonesmith::tiled {

/// Of a polygon or a polyline, without repeats.
[[nodiscard]] Ring pointsOf(const Value& shape);
/// Of a rectangle, an ellipse or a capsule.
[[nodiscard]] Ring boxOutlineOf(const MapObject& object);

[[nodiscard]] bool hasOneWayShape(const Value& tile);

/// The tile's collision shapes where `cutout` draws it. Sensors and the like are no walls, and are left out.
[[nodiscard]] Outlines collisionOf(const TileEntry& tile, const Cutout& cutout);

} // namespace zonesmith::tiled
