#pragma once

#include "zonesmith/maps/map.h"

namespace zonesmith {

/// The rules that a designer would most likely choose for this map. docs/guide/terrain.md gives the evidence.
[[nodiscard]] MapRules guessRules(const Map& map);

/// The same, but it takes no layer for walls by its layout alone.
[[nodiscard]] MapRules guessRulesByNames(const Map& map);

/// A sentence for each.
[[nodiscard]] std::vector<std::string> describeGuessedRules(const MapRules& rules);

/// Maps also use areas for scripts that run by their conditions, for notes, and for what hangs on a wall.
[[nodiscard]] bool seemsMeantToBeTouched(const Zone& imported);

} // namespace zonesmith
