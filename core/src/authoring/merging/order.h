#pragma once

#include "zonesmith/authoring/merging/entries.h"

namespace zonesmith::merging {

/// Whether the keys that both have come in different orders.
[[nodiscard]] bool isReordered(const Keys& before, const Keys& after);

/// The keys of `leading` in order, with each that only `other` has before the one that follows it there.
[[nodiscard]] Keys interleaved(const Keys& leading, const Keys& other);

/// The keys of both sides, in our order unless only they changed it.
[[nodiscard]] Keys mergedOrder(const Keys& base, const Keys& ours, const Keys& theirs);

/// As a JSON list.
[[nodiscard]] Value listOf(const Keys& keys);

} // namespace zonesmith::merging
