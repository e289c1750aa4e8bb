#pragma once

#include "zonesmith/base/value.h"

#include <optional>

namespace zonesmith {

/// The key of the conflicts of a zone, a probe or a level.
inline constexpr std::string_view conflictsKey = "conflicts";
inline constexpr std::string_view conflictsFolderKey = "conflictsFolder";

/// A value that both sides of a merge changed, each in its own way, or that one changed and the other relies on.
struct Conflict {
    /// What a side did elsewhere that depends on the value, in words.
    struct Notes {
        std::string ours;
        std::string theirs;

        bool operator==(const Notes&) const = default;
    };

    std::vector<std::string> place; ///< "zone", "probe" or "level", and then the keys that lead to the value.
    std::optional<Value> base;      ///< Empty where that version has no such key, as for the next two.
    std::optional<Value> ours;
    std::optional<Value> theirs;
    bool isOrder = false;               ///< The three are then the keys of the list at `place`.
    std::vector<std::string> keys = {}; ///< If there are any, the three are these members of the object at `place`.
    Notes notes = {};
    Object unknown = {};

    bool operator==(const Conflict&) const = default;
};

} // namespace zonesmith
