#pragma once

#include "zonesmith/project/game_import.h"

namespace zonesmith::importing {

/// Where the import has moved a map's content, the points that drawn doors of other levels lead to move with it.
/// `before` lists the same levels.
void carryArrivalsAcrossLevels(GameImport& imported, const Game& before);

} // namespace zonesmith::importing
