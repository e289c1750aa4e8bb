#pragma once

#include "zonesmith/project/game_import.h"

namespace zonesmith::importing {

/// Takes `map`, whose things are sorted by the level's rules, into a copy of the level. Throws std::runtime_error.
[[nodiscard]] Level importLevel(const Level& level, const Map& map, const Project& project, DeletedObjects deleted,
                                LevelImport& outcome);

/// Gives the game the levels that were imported, each null where none was, and has them share their new types.
void takeImportedLevels(GameImport& imported, std::vector<std::optional<Level>> levels);

} // namespace zonesmith::importing
