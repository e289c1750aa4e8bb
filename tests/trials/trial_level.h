#pragma once

#include "zonesmith/model/level.h"

namespace zonesmith::trials {

/// A small level of 16 px tiles, the same for a seed on every machine. Its one route asks everything.
/// Zones are rectangles and the player fits all gaps with room to spare, unless it `isRough`: then there are slopes,
/// steep faces, circles, gaps of just the player's size, clocks and checkpoints.
[[nodiscard]] Level trialLevel(std::uint32_t seed, bool isRough);

} // namespace zonesmith::trials
