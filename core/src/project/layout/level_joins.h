#pragma once

#include "zonesmith/project/links.h"

namespace zonesmith {

/// What a door says about where one level lies from another.
struct LevelJoin {
    /// The most telling first.
    enum class Kind : std::uint8_t { EdgeToEdge, Entrance, Exit, OneWay };

    Kind kind = Kind::Entrance;
    std::size_t from = 0;
    std::size_t to = 0;
    Vec2 here;    ///< In `from`.
    Vec2 there;   ///< In `to`.
    Vec2 outward; ///< Across the edge of `from` that `to` lies beyond, or zero.
};

/// For each level, the most telling join to each that it shares a door with, whichever way that leads.
[[nodiscard]] std::vector<std::vector<LevelJoin>> joinsOfLevels(const Game& game, std::span<const Link> links,
                                                                std::span<const Box> extents);

} // namespace zonesmith
