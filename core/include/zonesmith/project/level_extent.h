#pragma once

#include "zonesmith/model/level.h"

namespace zonesmith {

/// What a picture of the level shows: its map, or else all that it holds. It always has an area.
[[nodiscard]] Box extentOf(const Level& level);

} // namespace zonesmith
