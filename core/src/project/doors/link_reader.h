#pragma once

#include "directory.h"
#include "zonesmith/project/links.h"

namespace zonesmith::doors {

/// The link that `thing` of `level` is, if it is one. Those to the way back still lack their place.
[[nodiscard]] std::optional<Link> readLink(Directory& directory, const DoorConventions& conventions, std::size_t level,
                                           const Thing& thing);

/// Gives those their place. `links` must be in the order of their levels.
void findWaysBack(const Game& game, const DoorConventions& conventions, std::span<Link> links);

/// Where several doors have the name that a door gives, it means the one that leads back.
void settleNamesakes(Directory& directory, const DoorConventions& conventions, std::span<Link> links);

/// Where a position that a door gives is in its level.
[[nodiscard]] Vec2 inPixelsOf(const Level& level, Vec2 position, DoorUnits units, bool isYUp);

} // namespace zonesmith::doors
