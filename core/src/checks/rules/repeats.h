#pragma once

#include "zonesmith/level/level.h"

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

} // namespace zonesmith::checks
