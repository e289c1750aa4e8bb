#pragma once

#include "zonesmith/checks/game_checks.h"
#include "zonesmith/project/world_layout.h"

#include <QString>

#include <set>

namespace zonesmith {

/// All that the world view shows of a report. Points are on the layout's sheet.
struct WorldScene {
    struct Tile {
        QString name;
        std::size_t errors = 0;
        std::size_t warnings = 0;
        std::size_t doors = 0;
        bool isChecked = false;
        bool isStart = false;
        std::optional<int> round;         ///< In which the player first gets there.
        std::set<std::size_t> neighbours; ///< By a door in either direction, or an open border.
    };
    /// Doors that run side by side between two levels, whichever way.
    struct Line {
        std::size_t first = 0;
        std::size_t second = 0;
        Segment ends;
        bool isOneWay = true;
        bool isFar = false; ///< It is one of many that cross other levels, so it shows in full only on request.
    };
    struct BrokenDoor {
        Spot door;
        Vec2 at;
        std::optional<std::size_t> into;
        Vec2 toward; ///< The middle of that level.
        QString text;
    };

    WorldScene() = default;
    WorldScene(const GameReport& report, Floors wanted);

    /// A sentence on a level's doors and problems.
    [[nodiscard]] QString summaryOf(std::size_t level) const;

    Game game;
    WorldLayout layout;
    std::vector<Tile> tiles;
    std::vector<std::size_t> largestFirst;
    std::vector<Line> lines;
    std::vector<Border> openings;
    std::vector<BrokenDoor> brokenDoors;
    std::set<int> floors;
    /// The route of the player's that gets through most levels, if any leaves its own.
    std::shared_ptr<const AnsweredRoute> progress;
    std::size_t doorCount = 0;
    std::size_t uncheckedDoors = 0;
    std::size_t changedMaps = 0; ///< Their doors are known as of their last import.
};

} // namespace zonesmith
