#pragma once

#include "zonesmith/maps/map.h"

namespace zonesmith::importing {

/// A map, without its picture and its cells, and what would be guessed of it alone.
struct GuessedMap {
    Map map;
    MapRules rules;
};

/// One set of rules for all, as a game reads all its maps by one piece of code. A map's guess is left out if most of
/// the maps that it would apply to say otherwise.
[[nodiscard]] MapRules agreeOnRules(std::span<const GuessedMap* const> maps);

} // namespace zonesmith::importing
