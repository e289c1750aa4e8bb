#pragma once

#include "zonesmith/model/settings.h"

// What the level's zones and markers have from their map, beside their own values.

namespace zonesmith {

inline constexpr std::string_view sourceIdKey = "sourceId";

/// From an item's origin: Tiled's object id or LDtk's iid. Empty for one that was made here, or whose object has gone.
[[nodiscard]] std::string_view sourceIdOf(const Object& origin);

/// Of the map's layer that fills this one of the level's. Null if it says nothing of itself.
[[nodiscard]] const MapFact* factOfLayer(const Settings& settings, std::string_view layer);

[[nodiscard]] inline int floorOfLayer(const Settings& settings, std::string_view layer) {
    const MapFact* fact = factOfLayer(settings, layer);
    return fact ? fact->floor : 0;
}

} // namespace zonesmith
