#pragma once

#include "ldtk_project.h"

namespace zonesmith::ldtk {

/// Adds the entities to `into` as things, and gives how they look.
[[nodiscard]] PictureLayer readEntities(Project& project, const LayerInstance& layer, MapLayer& into);

/// The map's layer for one entry of an IntGrid definition's `intGridValues`, whose cells hold `value`.
MapLayer& layerOfValue(Project& project, const Value& definition, const Value& entry, double value, int floor);

/// The entries of an IntGrid definition's `intGridValues`, by what their cells hold.
[[nodiscard]] std::map<double, const Value*> valuesOfGrid(const Value& definition);

/// Merges each value's cells into the zones of its layer, and gives the cells in their values' colours.
[[nodiscard]] std::vector<MapFill> readIntGrid(Project& project, const LayerInstance& layer);

} // namespace zonesmith::ldtk
