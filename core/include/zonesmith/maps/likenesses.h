#pragma once

#include "zonesmith/maps/map.h"

namespace zonesmith {

/// Rules that a designer may mean by pointing at something, the likeliest first. Each has what is there now.
struct Likenesses {
    std::vector<ObjectRule> objects;
    std::vector<TileRule> tiles;
};

/// For the objects within `reach` of `point`, and the tiles there, on all layers of that floor.
[[nodiscard]] Likenesses likenessesAt(const Map& map, const MapRules& rules, Vec2 point, double reach, int floor);

} // namespace zonesmith
