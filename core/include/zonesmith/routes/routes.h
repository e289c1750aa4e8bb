#pragma once

#include "zonesmith/base/progress.h"
#include "zonesmith/maps/terrain.h"
#include "zonesmith/model/level_index.h"

namespace zonesmith {

/// A way to the goal that never touches a zone that should have been crossed.
struct Bypass {
    Slot zone = 0;
    std::vector<Vec2> path; ///< Of the body's centre, from the start to the goal.
};

struct RouteAnswer {
    enum class Outcome : std::uint8_t { Reached, StartInWall, GoalInWall, CutOff };

    Outcome outcome = Outcome::Reached;
    std::optional<Slot> wall; ///< The zone that the start or the goal is in.
    std::vector<Vec2> path;   ///< From the start to the goal, or when that is cut off, as near to it as the body gets.
    std::vector<Segment> limits; ///< When the goal is cut off: round all that the body's centre can reach.
    /// Each zone of `mustCross` is in at most one of these. Only a goal that is reached confirms or bypasses any.
    std::vector<Slot> confirmed;
    std::vector<Bypass> bypasses;
    std::vector<Slot> unreachable; ///< With `mustReachAll`. Walls are left out.
};

/// Moves a disc freely in the plane, never touching solid terrain or a usable zone that blocks. docs/guide/routes.md
/// gives the limits. It keeps the space between the walls, so a later answer costs only what has changed.
class RouteSolver {
public:
    RouteSolver();
    RouteSolver(RouteSolver&& other) noexcept;
    RouteSolver& operator=(RouteSolver&& other) noexcept;
    ~RouteSolver();

    /// Gives no path to a goal that is reached, unless it `wantsPath`. Throws Cancelled, or std::runtime_error if the
    /// geometry can't be worked out.
    [[nodiscard]] RouteAnswer answer(const LevelIndex& index, const Route& route,
                                     const std::shared_ptr<const Terrain>& terrain, bool wantsPath = false);
    /// Lets go of the walls that none of these has.
    void keepOnlyFor(std::span<const Route> routes);

private:
    class Walls;

    std::vector<Walls> walls_;
};

/// One answer, with its path.
[[nodiscard]] RouteAnswer answerRoute(const LevelIndex& index, const Route& route, const Progress& progress = {},
                                      const Terrain& terrain = {});

/// A zone that was drawn here, on a layer of its own, is on every floor.
[[nodiscard]] bool isOnFloor(const Settings& settings, const std::string& layer, int floor);

[[nodiscard]] inline bool isBlockedBy(const Route& route, const Zone& zone) {
    return (zone.terrain == TerrainKind::Solid && !route.ignoresTerrain) ||
           std::ranges::find(route.blockedBy, zone.layer) != route.blockedBy.end();
}

} // namespace zonesmith
