#pragma once

#include "zonesmith/maps/map.h"

namespace zonesmith {

/// The rules that a designer would most likely choose for this map. docs/guide/terrain.md gives the evidence.
[[nodiscard]] MapRules guessRules(const Map& map);

} // namespace zonesmith
