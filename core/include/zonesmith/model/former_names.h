#pragma once

#include "zonesmith/model/zone_type.h"

#include <algorithm>

// A shared type or field keeps the names that it had, since the levels that use them are not all open at a rename.

namespace zonesmith {

inline constexpr std::string_view formerNamesKey = "formerly";

template <class Named> [[nodiscard]] bool wasCalled(const Named& item, const std::string& name) {
    const Value* names = item.unknown.find(formerNamesKey);
    return names && std::ranges::count(names->items(), Value(name)) > 0;
}

/// Does nothing when `old` is empty or still the name.
template <class Named> void noteFormerName(Named& item, const std::string& old) {
    if (old.empty() || old == item.name) {
        return;
    }
    const Value* held = item.unknown.find(formerNamesKey);
    Array names = held ? held->items() : Array();
    std::erase_if(names, [&](const Value& name) { return name.text() == old || name.text() == item.name; });
    names.emplace_back(old);
    item.unknown.set(formerNamesKey, std::move(names));
}

/// The one that was called `name`. Null when there is none, or when one has that name now.
template <class Named>
[[nodiscard]] const Named* findRenamed(const std::vector<Named>& items, const std::string& name) {
    const auto found = std::ranges::find_if(items, [&](const Named& item) { return wasCalled(item, name); });
    return found == items.end() || std::ranges::count(items, name, &Named::name) > 0 ? nullptr : &*found;
}

} // namespace zonesmith
