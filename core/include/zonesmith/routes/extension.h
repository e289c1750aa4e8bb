#pragma once

#include "zonesmith/maps/terrain.h"
#include "zonesmith/model/level_index.h"

namespace zonesmith {

/// The zone's bounds, stretched up and down or left and right across `path` and on to the walls of the route. Where
/// there is no wall, to `spare` beyond everything. None if the path passes in neither way.
[[nodiscard]] std::optional<Box> extendedToWalls(const LevelIndex& index, const Terrain& terrain, const Route& route,
                                                 Slot zone, std::span<const Segment> path, double spare);

} // namespace zonesmith
