#pragma once

#include "zonesmith/project/game.h"

namespace zonesmith {

/// An empty level that lists each layer of the game's, for forms that offer a level's layers.
[[nodiscard]] Level levelWithLayersOf(const Game& game);

} // namespace zonesmith
