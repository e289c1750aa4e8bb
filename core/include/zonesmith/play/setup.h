#pragma once

#include "zonesmith/maps/terrain.h"
#include "zonesmith/project/links.h"

#include <functional>
#include <set>

namespace zonesmith::play {

/// A route of the player's, and the game around it.
struct Setup {
    Game game;
    std::vector<Link> links;
    /// Asked only for levels that the player gets to, by one thread at a time. Throws std::runtime_error.
    std::function<std::shared_ptr<const MapTerrain>(std::size_t level)> terrainOf;
    std::size_t level = 0;
    Route route;
};

/// Those that the project or any level declares.
[[nodiscard]] std::set<std::string> flagsSetByCode(const Game& game);

/// With its links, and with terrain that is read from the maps when it is wanted.
[[nodiscard]] Setup setupOf(Game game, std::size_t level, Route route);

/// The nearest place to `at`, within the player's own size, where it overlaps no wall that is always there. With no
/// such place, `at`. The level must have a player. Throws std::runtime_error.
[[nodiscard]] Vec2 clearOfWalls(const Level& level, const Terrain& terrain, const Route& route, Vec2 at);

/// A point of the zone or marker to be a goal: where a door would arrive, or if that is in a wall, the nearest of some
/// that are not. Throws std::runtime_error.
[[nodiscard]] Vec2 goalAt(const Game& game, std::size_t level, ItemRef item);

} // namespace zonesmith::play
