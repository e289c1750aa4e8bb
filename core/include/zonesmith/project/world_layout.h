#pragma once

#include "zonesmith/project/links.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

// Where a game's levels go on one sheet.
namespace zonesmith {

struct LaidLevel {
    Box box;     ///< Its extent, on the sheet.
    Vec2 origin; ///< Add it to a point of the level.
    std::size_t group = 0;
    std::optional<int> floor; ///< Only for one that its world has placed.

    bool operator==(const LaidLevel&) const = default;
};

/// Levels that a world or doors hold together.
struct LevelGroup {
    Box box;
    std::string world;        ///< Empty if only doors placed them.
    std::optional<int> floor; ///< Set if it is one of its world's several.
    bool isLoose = false;     ///< These are all the levels that nothing holds.

    bool operator==(const LevelGroup&) const = default;
};

struct WorldLayout {
    std::vector<LaidLevel> levels; ///< One for each of the game's.
    std::vector<LevelGroup> groups;
    Box bounds;
    double typicalSize = 1; ///< Of a level's side.

    bool operator==(const WorldLayout&) const = default;
};

enum class Floors : std::uint8_t { SideBySide, Stacked };

/// Levels lie where their world puts them. Each other lies by a door that joins it to one of those, or to each other:
/// beyond the edge that the door is on, or else as near to it as there is room. Only a world makes levels overlap.
[[nodiscard]] WorldLayout layOutWorld(const Game& game, std::span<const Link> links,
                                      Floors floors = Floors::SideBySide);

} // namespace zonesmith
