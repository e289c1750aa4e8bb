#pragma once

#include "zonesmith/model/change.h"

#include <functional>

namespace zonesmith::checks {

/// The groups of two or more zones with one non-empty `text`, in file order.
[[nodiscard]] inline std::vector<std::vector<Slot>> repeatsOf(const Level& level, std::string Zone::* text) {
    std::vector<std::pair<std::size_t, Slot>> hashed;
    level.zones.forEach([&](Slot slot, const Zone& zone) {
        if (!(zone.*text).empty()) {
            hashed.emplace_back(std::hash<std::string>()(zone.*text), slot);
        }
    });
    const auto textOf = [&](const auto& entry) -> const std::string& { return level.zones[entry.second].*text; };
    std::ranges::sort(hashed, [&](const auto& a, const auto& b) {
        return a.first != b.first ? a.first < b.first : std::tie(textOf(a), a.second) < std::tie(textOf(b), b.second);
    });
    std::vector<std::vector<Slot>> groups;
    bool isOpen = false;
    for (std::size_t i = 1; i < hashed.size(); ++i) {
        const bool repeats = hashed[i].first == hashed[i - 1].first && textOf(hashed[i]) == textOf(hashed[i - 1]);
        if (repeats && !isOpen) {
            groups.push_back({hashed[i - 1].second});
        }
        if (repeats) {
            groups.back().push_back(hashed[i].second);
        }
        isOpen = repeats;
    }
    std::ranges::sort(groups);
    return groups;
}

/// Whether a zone may have joined or left a group that shares a key, or changed within one. Only the swaps that
/// `matter` count. `countOf` gives the number of zones that now have the key of the one given.
template <class Matter, class KeyOf, class CountOf>
[[nodiscard]] bool touchesRepeats(const Change& change, Matter matter, KeyOf keyOf, CountOf countOf) {
    // Past this many, asking costs about as much as checking.
    constexpr std::size_t mostToAsk = 256;
    std::vector<const Swap<Zone>*> swaps;
    for (const Swap<Zone>& swap : change.zones) {
        if (!swap.before || !swap.after || matter(*swap.before, *swap.after)) {
            swaps.push_back(&swap);
        }
    }
    if (swaps.size() > mostToAsk) {
        return true;
    }
    std::vector<std::decay_t<std::invoke_result_t<KeyOf, const Zone&>>> left;
    for (const Swap<Zone>* swap : swaps) {
        if (swap->after && countOf(*swap->after) > 1) {
            return true;
        }
        if (!swap->before) {
            continue;
        }
        const auto key = std::invoke(keyOf, *swap->before);
        const bool stays = swap->after && std::invoke(keyOf, *swap->after) == key;
        const bool isBlank = key == decltype(key){};
        if ((!stays && countOf(*swap->before) > 0) || (!isBlank && std::ranges::count(left, key) > 0)) {
            return true;
        }
        left.push_back(key);
    }
    return false;
}

} // namespace zonesmith::checks
