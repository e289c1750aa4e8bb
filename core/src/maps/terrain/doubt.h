#pragma once

#include "zonesmith/maps/map.h"

namespace zonesmith {

/// Why the terrain that the rules give may not be the game's, or nothing.
[[nodiscard]] std::string doubtAbout(const Map& map, const MapRules& rules);

} // namespace zonesmith
