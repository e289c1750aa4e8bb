#pragma once

#include "tile_data.h"
#include "tilesets.h"

namespace zonesmith::tiled {

/// Keeps the gids, and makes the cutouts of a region when they are asked for.
[[nodiscard]] std::shared_ptr<const CutoutSource> tileLayerCutouts(std::vector<Chunk> chunks, const Grid& grid,
                                                                   Vec2 offset,
                                                                   std::shared_ptr<const Tilesets> tilesets,
                                                                   LinkedFiles& files);

} // namespace zonesmith::tiled
