#pragma once

#include "zonesmith/model/level_index.h"

namespace zonesmith::edits {

/// A level of just these zones and probes, with the types that they use.
[[nodiscard]] Level excerpt(const Level& level, std::span<const Slot> zones, std::span<const Slot> probes);

/// Whether what is pasted comes from the level that takes it. An id means nothing in any other.
enum class CopiedFrom : std::uint8_t { SameLevel, Elsewhere };

/// Adds copies of everything in `source`, moved by `offset`, with fresh ids and names that are free. References
/// among the copies lead to the copies.
///
/// From the same level, other references stay, and a zone or probe that is no longer there comes back as itself. From
/// elsewhere they are cleared; returns how many.
std::size_t addCopies(Edit& edit, const LevelIndex& index, const Level& source, CopiedFrom from, Vec2 offset);

} // namespace zonesmith::edits
