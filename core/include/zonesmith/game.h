#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/base/files.h"
#include "zonesmith/runtime/measures.h"
#include "zonesmith/runtime/tracker.h"
#include "zonesmith/runtime/triggers.h"
#include "zonesmith/runtime/zone_set.h"

// All that a game in C++ needs to include.

namespace zonesmith {

/// A game file, or a level with its types' defaults resolved as export does. Throws FileError.
///
/// `warnings` gains a sentence for each zone that is left out, and one if a level's shared types could not be read.
[[nodiscard]] ZONESMITH_API ZoneSet loadZoneSet(const std::filesystem::path& file,
                                                std::vector<std::string>* warnings = nullptr);

/// The same from a file's bytes. `name` stands for its path: messages use it, and a level's shared types are looked
/// for from there.
[[nodiscard]] ZONESMITH_API ZoneSet parseZoneSet(std::string_view bytes, const std::filesystem::path& name = "memory",
                                                 std::vector<std::string>* warnings = nullptr);

/// The same from a level that has been read.
[[nodiscard]] ZONESMITH_API ZoneSet zoneSetForGame(const Level& level, std::vector<std::string>* warnings = nullptr);

/// The order of `zones` stands for file order. Throws std::invalid_argument for a shape that no file could hold.
[[nodiscard]] ZONESMITH_API ZoneSet buildZoneSet(std::vector<Zone> zones, std::vector<std::string>* warnings = nullptr);

} // namespace zonesmith
