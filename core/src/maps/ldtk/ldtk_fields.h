#pragma once

#include "ldtk_project.h"

namespace zonesmith::ldtk {

/// A type for each entity definition. Arrays, points and tiles have no kind of field, so they stay plain properties.
[[nodiscard]] std::vector<ZoneType> typesOfEntities(const Value& definitions);

/// The entity's fields that are not null. Points are in world pixels, and references are ids.
[[nodiscard]] Object propertiesOfFields(const Value& owner, const LayerInstance& layer);

/// Where a Point value is drawn.
[[nodiscard]] Vec2 placeOfPoint(const Value& point, const LayerInstance& layer);

} // namespace zonesmith::ldtk
