#pragma once

#include "zonesmith/model/conflict.h"

// Conflicts as the JSON of a zone, a probe or a level holds them, among its other members.

namespace zonesmith {

/// Removes them from `members`, and leaves any record that is not one. `root` starts each place.
[[nodiscard]] std::vector<Conflict> takeConflicts(Object& members, const std::string& root);
[[nodiscard]] Object withConflicts(Object members, const std::vector<Conflict>& conflicts);

/// Programs written against 0.1 look for conflicts among the unknown keys.
template <class Item> void moveConflictsToUnknown(Item& item) {
    item.unknown = withConflicts(std::move(item.unknown), std::exchange(item.conflicts, {}));
}

} // namespace zonesmith
