#pragma once

#include "ldtk_project.h"

namespace zonesmith::ldtk {

/// The hand-placed and automatic tiles of a layer, in painting order.
[[nodiscard]] std::vector<Cutout> cutoutsOfTiles(Project& project, const LayerInstance& layer);

/// An entity's tile, fitted to `box` as its definition says. None when it has no tile in an image file.
[[nodiscard]] std::vector<Cutout> cutoutsOfEntity(Project& project, const Value& entity, const Box& box, Vec2 pivot,
                                                  const Place& place);

/// A level's background colour and image.
[[nodiscard]] PictureLayer backgroundOfLevel(Project& project, const Value& level, const Box& box, const Place& place);

} // namespace zonesmith::ldtk
