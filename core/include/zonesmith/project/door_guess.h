#pragma once

#include "zonesmith/project/links.h"

#include <span>
#include <string>
#include <vector>

namespace zonesmith {

/// From which values name other levels, and places in them. It keeps the scenes that the project declares.
[[nodiscard]] DoorConventions guessDoors(const Game& game);

/// The level that the game most likely begins in. The game must have one.
[[nodiscard]] std::size_t guessStart(const Game& game, std::span<const Link> links);

/// A sentence: `Objects of class "Portal" lead to the level in their name, at the object whose id is in "target".`
[[nodiscard]] std::string describeConvention(const DoorConvention& convention);

/// All that the game's zones and markers have, sorted, to choose from.
[[nodiscard]] std::vector<std::string> sourcesIn(const Game& game);

} // namespace zonesmith
