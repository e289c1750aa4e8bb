#pragma once

#include <string_view>

// A merge leaves its conflicts among the unknown keys of the zone, probe or level that they are about.

namespace zonesmith {

inline constexpr std::string_view conflictsKey = "conflicts";
/// The folder that paths in a level's own conflicts start from. Like any path, it is absolute in a Level.
inline constexpr std::string_view conflictsFolderKey = "conflictsFolder";

} // namespace zonesmith
