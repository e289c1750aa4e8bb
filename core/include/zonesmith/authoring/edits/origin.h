#pragma once

#include "zonesmith/model/probe.h"
#include "zonesmith/model/zone.h"

#include <optional>

// What an import leaves in a zone's or probe's `origin` for the designer to settle.

namespace zonesmith {

/// A copy of an imported zone is not, though its origin may still list what was left in the map.
[[nodiscard]] inline bool isImported(const Zone& zone) { return zone.origin.find("object") != nullptr; }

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

// Where the map and the designer changed the same thing, the origin keeps the designer's value until they choose.

/// For "name", "type", "layer" or "tags".
void overrule(Object& origin, std::string_view key, Value own);
/// Null for a property that was removed here.
void overruleProperty(Object& origin, std::string_view name, Value own);
void overruleShape(Object& origin, const Shape& own);
void moveOverruledShape(Object& origin, Vec2 by);

/// What both the map and the designer changed, in words: "shape", `property "damage"`. The item has the map's values.
[[nodiscard]] std::vector<std::string> overruledIn(const Object& origin);
/// Brings the designer's values back.
void restoreOverruled(Zone& zone);
void restoreOverruled(Probe& probe);
void forgetOverruled(Object& origin);

} // namespace zonesmith
