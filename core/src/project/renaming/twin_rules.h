#pragma once

#include "rename_draft.h"

#include <set>

namespace zonesmith::renaming {

/// A name that the designer is asked to change in maps.
struct NameInMaps {
    enum class Of : std::uint8_t { Class, Property, Object };

    Of of = Of::Class;
    std::string from;
    std::string to;
    std::set<std::size_t> levels;
};

/// Map rules read the maps' own words, and the maps change later, one by one, or never. So each rule that asks for the
/// old name stays, and gets a twin that asks for the new one.
void addTwinRules(RenameDraft& draft, const NameInMaps& name);

/// Whether `pattern` would stop matching.
[[nodiscard]] bool losesMatch(std::string_view pattern, std::string_view from, std::string_view to);

} // namespace zonesmith::renaming
