#pragma once

#include "zonesmith/maps/map.h"

// Which of a level's rules decides about an object or a tile.

namespace zonesmith {

[[nodiscard]] bool matchesPattern(std::string_view pattern, std::string_view text);
/// The pattern that matches only `text`.
[[nodiscard]] std::string patternFor(std::string_view text);
/// Not false, 0 or empty, nor one of those as text.
[[nodiscard]] bool isSwitchedOn(const Value& value);

/// Whether they have what `match` asks for, if it asks for any.
[[nodiscard]] bool hasProperty(const Match& match, const Object& properties);

[[nodiscard]] bool matches(const ObjectRule& rule, const MapLayer& layer, const MapThing& thing);
[[nodiscard]] bool matches(const TileRule& rule, const TileLayer& layer, const Tile& tile);

// The last that matches, or null.
[[nodiscard]] const ObjectRule* ruleFor(const MapRules& rules, const MapLayer& layer, const MapThing& thing);
[[nodiscard]] const TileRule* ruleFor(const MapRules& rules, const TileLayer& layer, const Tile& tile);

/// Whether some rule makes walls, be there anything for it to match or not.
[[nodiscard]] bool hasSolidRules(const MapRules& rules);

/// Whether such a rule matches something. One for a whole layer that is there counts, though the layer be empty.
[[nodiscard]] bool hasSolidRuleInUse(const Map& map, const MapRules& rules);

/// The layers that a level's own rules name in full, and that the map does not have.
[[nodiscard]] std::vector<std::string> layersMissingFrom(const Map& map, const MapRules& rules);

// What a rule is about, to start a sentence: `Tiles of class "ice" on layer "Ground"`.
[[nodiscard]] std::string subjectOf(const ObjectRule& rule);
[[nodiscard]] std::string subjectOf(const TileRule& rule);

} // namespace zonesmith
