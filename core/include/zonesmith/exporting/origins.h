#pragma once

#include "zonesmith/base/vec2.h"
#include "zonesmith/model/level.h"
#include "zonesmith/model/settings.h"
#include "zonesmith/project/game.h"

#include <string>

namespace zonesmith {

/// The game's (0, 0), in level pixels. Without a map it is the level's own. Phaser's and Unity's may need the map's
/// file, and throw FileError if that can't be read.
[[nodiscard]] Vec2 originOf(const Settings& settings, ExportOrigin origin);

/// The level with every point measured from the origin, and a door's from that of the level that it leads to. Without
/// `game`, it reads the level's project if it must. Throws FileError.
[[nodiscard]] Level measuredFrom(ExportOrigin origin, Level level, const Game* game = nullptr);

/// What the target's origin can't do for this level, or empty. Throws FileError.
[[nodiscard]] std::string originWarningFor(const Level& level, const ExportTarget& target);

} // namespace zonesmith
