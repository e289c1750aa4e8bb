#pragma once

#include "zonesmith/checks/problem.h"
#include "zonesmith/maps/terrain.h"
#include "zonesmith/play/journey.h"
#include "zonesmith/project/borders.h"
#include "zonesmith/project/links.h"
#include "zonesmith/project/map_news.h"

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace zonesmith {

/// What a level's own checks found.
struct LevelReport {
    std::vector<Problem> problems;
    std::shared_ptr<const MapTerrain> terrain; ///< Null if it can't be worked out.
    std::vector<std::filesystem::path> files;  ///< Its map, and the tilesets and templates that were read for it.
};

struct GameProblem {
    std::optional<std::size_t> level; ///< None for one of the project's own, as a new map is.
    /// Its slots are that level's. The subject of `door-no-level` is the name that is wanted.
    Problem problem;
    std::optional<Spot> otherEnd;

    bool operator==(const GameProblem&) const = default;
};

/// A route of the player's, as it was answered.
struct AnsweredRoute {
    std::size_t level = 0;
    Route route;
    std::optional<play::Journey> journey; ///< None if it could not be checked.
    std::vector<GameProblem> problems;    ///< Before severities and dismissals. With none, all that it asks holds.
    std::string proved;                   ///< A sentence for each kind of thing that holds.

    // What the answer rests on, as it was.
    struct Source {
        std::size_t number = 0;
        std::shared_ptr<const Level> level;
        std::shared_ptr<const LevelReport> report;
        std::optional<WorldPlace> place;

        bool operator==(const Source&) const = default;
    };
    std::vector<Source> sources;
    std::set<std::string> setByCode;
};

/// A line for each round of the journey, with the flags that open it and the levels that it brings.
[[nodiscard]] std::vector<std::string> progressInWords(const Game& game, const play::Journey& journey);

struct RouteOptions {
    bool wantsPatches = false;
    int leastEffort = 0;
    std::optional<std::vector<std::size_t>> onlyOfLevels = {};
};

/// A game and all that is wrong with it, with severities and dismissals applied. A copy shares the levels' parts.
struct GameReport {
    Game game;
    std::vector<std::shared_ptr<const LevelReport>> levels; ///< Null for one that has not been checked.
    MapNews news;
    std::vector<Link> links;
    std::vector<Border> openBorders; ///< Those that a body can cross, if the project links neighbours.
    /// What only the game as a whole shows: the project's own, and then by level.
    std::vector<GameProblem> across;
    RouteOptions routeOptions;
    std::vector<std::shared_ptr<const AnsweredRoute>> routes; ///< Of the levels that have been checked.

    /// Null unless it is the player's and has been answered.
    [[nodiscard]] std::shared_ptr<const AnsweredRoute> findRoute(std::size_t level, const std::string& id) const;

    /// The level's own, and then its share of `across`.
    [[nodiscard]] std::vector<GameProblem> problemsOf(std::size_t level) const;
    /// The same where no other level's are shown, so with the doors that a fault in another leaves unchecked.
    [[nodiscard]] std::vector<GameProblem> problemsOfLevelAlone(std::size_t level) const;
    /// The project's own, and then by level.
    [[nodiscard]] std::vector<GameProblem> problems() const;
};

/// On all cores. Like the others here, it throws only Cancelled.
[[nodiscard]] GameReport checkGame(Game game, const RouteOptions& options = {});

/// Checks these levels of `report.game` again, with their maps as they are now, and then all that lies across levels.
/// With no levels, only the latter, as after a change to `news` or to the door conventions.
void recheck(GameReport& report, std::span<const std::size_t> levels);

/// Checks only these levels and those that their doors lead to. What it says of any other is not complete.
[[nodiscard]] GameReport checkPartOfGame(Game game, std::span<const std::size_t> levels, RouteOptions options = {});

} // namespace zonesmith
