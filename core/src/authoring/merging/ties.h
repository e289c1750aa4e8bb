#pragma once

#include "versions.h"
#include "zonesmith/authoring/merging/entries.h"

namespace zonesmith::merging {

/// An object in the three versions, and with each side's changes taken key by key.
struct Blend {
    const Three<Entries>& was;
    const Entries& merged;
    const Collection<Zone>& zones; ///< The merged ones. Empty while zones are merged.
};

/// Keys of one object whose values make sense only together. A conflict in one is a conflict in all.
struct Tie {
    std::string_view pattern; ///< As in a PlaceKind.
    Keys keys;
    /// Asked when the keys merge into what neither side has.
    bool (*contradicts)(const Blend& blend);
};

/// Null where the keys have nothing to do with each other.
[[nodiscard]] const Tie* tieAt(const Place& place);

} // namespace zonesmith::merging
