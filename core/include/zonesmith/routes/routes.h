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
    Shape room;               ///< When the goal is cut off: all that the body's centre can reach.
    /// Each zone of `mustCross` is in at most one of these. Only a goal that is reached confirms or bypasses any.
    std::vector<Slot> confirmed;
    std::vector<Bypass> bypasses;
    std::vector<std::string> missing;
    std::vector<Slot> unreachable; ///< With `mustReachAll`. Walls are left out.
};

/// Moves a disc freely in the plane, never touching solid terrain or a usable zone that blocks. docs/guide/walks.md
/// gives the limits. Throws Cancelled, or std::runtime_error if the geometry can't be worked out.
[[nodiscard]] RouteAnswer answerRoute(const LevelIndex& index, const Route& route, const Progress& progress = {},
                                      const Terrain& terrain = {});

[[nodiscard]] inline bool isBlockedBy(const Route& route, const Zone& zone) {
    return (zone.terrain == TerrainKind::Solid && !route.ignoresTerrain) ||
           std::ranges::find(route.blockedBy, zone.layer) != route.blockedBy.end();
}

} // namespace zonesmith
