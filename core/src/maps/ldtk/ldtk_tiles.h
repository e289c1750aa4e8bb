#pragma once

#include "ldtk_project.h"

namespace zonesmith::ldtk {

[[nodiscard]] TileLayer emptyTileLayer(const LayerInstance& layer);
/// Of all the layer's cells, which it takes from the project's allowance.
[[nodiscard]] Chunk emptyChunk(Project& project, const LayerInstance& layer);

/// Adds a layer of tiles to the map's. A tile's tags are properties that are true, and the first is its class.
void readTiles(Project& project, const LayerInstance& layer);

} // namespace zonesmith::ldtk
