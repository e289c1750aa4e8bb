#pragma once

#include "zonesmith/model/level_index.h"

#include <span>

// Tables for spreadsheets: UTF-8 with a byte order mark, which Excel needs. No text cell can run as a formula.
namespace zonesmith {

/// A row for each probe: where it is, the zones that hold it, and whether that is as it expects.
[[nodiscard]] std::string probeResultsCsv(const LevelIndex& index);

/// A row for each zone. `hits` is by slot, and counts among `pointCount` points.
[[nodiscard]] std::string zoneHitsCsv(const LevelIndex& index, std::span<const std::size_t> hits,
                                      std::size_t pointCount);

} // namespace zonesmith
