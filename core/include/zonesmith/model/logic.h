#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/base/value.h"

#include <array>
#include <string>
#include <vector>

namespace zonesmith {

struct Settings;
struct Zone;

/// When a zone fires, and what that does to the game's flags.
struct Logic {
    std::vector<std::string> required; ///< "requires" in files.
    std::vector<std::string> unless;
    std::vector<std::string> sets;
    std::vector<std::string> clears;
    bool once = false;
    double delay = 0; ///< In seconds, as is the cooldown.
    double cooldown = 0;

    bool operator==(const Logic&) const = default;
};

/// The keys of a zone's `logic` that list flags.
inline constexpr std::array<std::string_view, 4> flagListKeys{"requires", "unless", "sets", "clears"};

[[nodiscard]] ZONESMITH_API Logic logicFrom(const Object& keys);

/// What a game sees: the zone's own keys, and its type's for the others. A flag such as "{key}" stands for those that
/// the zone's property `key` lists, with commas between. Keys that ask nothing are left out.
[[nodiscard]] ZONESMITH_API Object resolvedLogic(const Settings& settings, const Zone& zone);

} // namespace zonesmith
