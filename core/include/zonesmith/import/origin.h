#pragma once

#include "zonesmith/level/probe.h"
#include "zonesmith/level/zone.h"

#include <optional>

// What an import leaves in a zone's or probe's `origin` for the designer to settle.

namespace zonesmith {

/// Empty for an item that was made here.
[[nodiscard]] const std::string& mapObjectOf(const Object& origin);

/// Why an item that holds the designer's work no longer follows the map.
enum class Departure : std::uint8_t {
    Object, ///< Its object has left the map, or the chosen layers.
    Map,    ///< Another map was imported.
    Piece,  ///< It was cut from an object that the map has reshaped since.
};

[[nodiscard]] std::optional<Departure> departureOf(const Object& origin);
void setDeparture(Object& origin, std::optional<Departure> departure);

/// Makes the item one that was drawn here.
void detachFromMap(Object& origin);

/// What both the map and the designer changed, in words: "shape", `property "damage"`. The item has the map's values.
[[nodiscard]] std::vector<std::string> overruledIn(const Object& origin);
/// Brings the designer's values back.
void restoreOverruled(Zone& zone);
void restoreOverruled(Probe& probe);
void forgetOverruled(Object& origin);

} // namespace zonesmith
