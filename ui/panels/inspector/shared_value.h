#pragma once

#include "zonesmith/model/items.h"

#include <functional>

namespace zonesmith {

/// What `read` gives for every one of the `chosen` items, or nothing when they differ. At least one is chosen.
template <class Item, class Read>
[[nodiscard]] auto sharedValue(const Collection<Item>& items, const std::vector<Slot>& chosen, Read read) {
    const auto first = std::invoke(read, items[chosen.front()]);
    const bool shared = std::ranges::all_of(chosen, [&](Slot slot) { return std::invoke(read, items[slot]) == first; });
    return shared ? std::optional(first) : std::nullopt;
}

/// The same for zones and markers.
template <class Read>
[[nodiscard]] auto sharedValue(const Level& level, const std::vector<ItemRef>& chosen, Read read) {
    const auto first = readItem(level, chosen.front(), read);
    const bool shared = std::ranges::all_of(chosen, [&](ItemRef item) { return readItem(level, item, read) == first; });
    return shared ? std::optional(first) : std::nullopt;
}

} // namespace zonesmith
