#pragma once

#include "zonesmith/level/level_index.h"

namespace zonesmith::edits {

/// A level of just these zones and probes, with the types that they use.
[[nodiscard]] Level excerpt(const Level& level, std::span<const Slot> zones, std::span<const Slot> probes);

/// Adds copies of everything in `source`, moved by `offset`, with fresh ids and names that no zone has.
///
/// References among the copies lead to the copies, as do the level's references to originals that are gone. Returns
/// how many references were cleared because they lead to a zone that this level lacks.
std::size_t addCopies(Edit& edit, const LevelIndex& index, const Level& source, Vec2 offset);

} // namespace zonesmith::edits
