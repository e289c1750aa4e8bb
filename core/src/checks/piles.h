#pragma once

#include "zonesmith/checks/problem.h"
#include "zonesmith/model/level_index.h"

namespace zonesmith::checks {

/// The pairs in a pile grow with the square of its zones, so those of a larger one are not checked.
inline constexpr std::size_t mostZonesInPile = 200;

/// A problem that lists the zones of `zone`'s layer at the middle of its bounds, when they are too many.
[[nodiscard]] std::optional<Problem> pileAround(const LevelIndex& index, Slot zone);

/// Every zone, with neighbours close together, so that the index and the zones are mostly in the cache.
[[nodiscard]] std::vector<Slot> zonesByPlace(const LevelIndex& index);

} // namespace zonesmith::checks
