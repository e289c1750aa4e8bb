#pragma once

#include "zonesmith/model/markers.h"

#include <optional>

// An imported item's `origin` holds a fingerprint of each thing that the map last said of it. They tell the map's
// changes from those made here, and know the object again when its id is no help.

namespace zonesmith::syncing {

/// Empty for empty content.
[[nodiscard]] std::string printOf(std::string_view content);
[[nodiscard]] std::string printOfValue(const Value& value);

struct Signs {
    std::string object; ///< From `idForMapObject`.
    std::string given;  ///< The id that the item got when it arrived.
    std::string name;
    std::string type;
    std::string layer;
    std::string tags;
    std::string form;       ///< Of the shape, wherever it lies.
    std::optional<Vec2> at; ///< Where it lies.
    /// Version 0.1 kept one fingerprint of shape and place. Until something with it is found, `at` is unknown.
    std::string firstVersionPlace;
    Object properties;
    std::string kinds;
};

/// Of the zone's present values.
[[nodiscard]] Signs signsOf(const Zone& zone);
/// From its origin.
[[nodiscard]] Signs rememberedSignsOf(const Zone& zone, bool isProbe);
/// Keeps what else the origin holds.
void remember(Object& origin, const Signs& signs);

[[nodiscard]] std::string firstVersionPlaceOf(const Shape& shape, bool isProbe);
/// The same for an object that is unchanged but for its id, its layer and its properties. `at` must be known.
[[nodiscard]] std::string seenPrintOf(const Signs& signs, Vec2 movedBy = {});
/// Of two such prints. True also where the second is unknown.
[[nodiscard]] bool shareNameOrPlace(std::string_view a, std::string_view b);
/// The same for places that only a map editor's rounding tells apart.
[[nodiscard]] std::string roughPlaceOf(Vec2 at);
[[nodiscard]] bool isSamePlace(Vec2 a, Vec2 b);

/// As imported: a concave one is marked as split.
[[nodiscard]] Shape importedShape(Shape shape);

} // namespace zonesmith::syncing
