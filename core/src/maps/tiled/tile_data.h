#pragma once

#include "grid.h"

namespace zonesmith::tiled {

/// In all the tile layers of a map together.
inline constexpr std::int64_t maxMapCells = 128'000'000;

/// Decodes a tile layer, and takes its cells from `cellsLeft`. Throws Fault.
[[nodiscard]] std::vector<Chunk> readChunks(const Value& layer, std::int64_t& cellsLeft);

} // namespace zonesmith::tiled
