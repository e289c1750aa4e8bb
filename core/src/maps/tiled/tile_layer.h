#pragma once

#include "tile_data.h"
#include "tilesets.h"

namespace zonesmith::tiled {

/// For a cell whose foot is the origin.
[[nodiscard]] Cutout cutoutOnFoot(const TileLook& look, std::uint32_t gid, const Grid& grid);

/// Keeps the gids, and makes the cutouts of a region when they are asked for.
[[nodiscard]] std::shared_ptr<const CutoutSource> tileLayerCutouts(const TileLayer& layer, const Grid& grid,
                                                                   Vec2 offset,
                                                                   std::shared_ptr<const Tilesets> tilesets,
                                                                   LinkedFiles& files);

} // namespace zonesmith::tiled
