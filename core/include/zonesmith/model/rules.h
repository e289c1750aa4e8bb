#pragma once

#include "zonesmith/base/value.h"
#include "zonesmith/base/vec2.h"
#include "zonesmith/model/player.h"

#include <map>
#include <optional>

// What a level asks of its checks. Zones are named by id.

namespace zonesmith {

enum class Severity : std::uint8_t { Warning, Error };

/// As files and the command line spell it.
[[nodiscard]] constexpr std::string_view nameOf(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

/// How the game moves its player.
struct Motion {
    double topSpeed = 0;  ///< Pixels a second. 0 when it is not known.
    double tickRate = 60; ///< Ticks a second.
    double bodyRadius = 0;
    Object unknown;

    bool operator==(const Motion&) const = default;

    [[nodiscard]] double pixelsPerTick() const { return topSpeed / tickRate; }
};

/// What a layer can be asked to cover that is no zone. Walkable ground is the map less its solid terrain.
enum class CoverArea : std::uint8_t { None, Map, Walkable };

struct LayerRule {
    std::string layer;
    bool mustNotOverlap = false;
    bool oneMustWin = false; ///< Zones that overlap must differ in priority.
    std::string mustCover;   ///< A zone that the layer covers with no holes, or empty.
    Object unknown;
    CoverArea mustCoverArea = CoverArea::None;

    bool operator==(const LayerRule&) const = default;
    [[nodiscard]] bool asksForCover() const { return !mustCover.empty() || mustCoverArea != CoverArea::None; }
};

/// A zone of another level.
struct FarZone {
    std::string level;
    std::string zone;

    bool operator==(const FarZone&) const = default;
};

inline constexpr int maxEffort = 3;

/// A question about movement from `start`, among terrain and the zones of the layers that block.
struct Route {
    std::string id;
    std::string name;
    Vec2 start;
    Vec2 goal;
    double radius = 0;
    std::vector<std::string> blockedBy; ///< Layers.
    std::vector<std::string> mustCross; ///< Zones that every route to the goal must touch.
    bool mustReachAll = false;          ///< Whether a zone that can't be reached is a finding.
    Object unknown;
    bool ignoresTerrain = false; ///< Otherwise solid terrain blocks too.
    int floor = 0;               ///< Whose terrain, where the map has several.
    /// Whether the level's player goes, with logic and doors. Otherwise a disc flies, and what follows does not count.
    bool isPlayers = false;
    bool mustFinish = false;             ///< Whether a state from which the goal is out of reach is a finding.
    std::vector<std::string> order = {}; ///< Zones of which none may fire before the one before it has.
    std::vector<FarZone> mustCrossElsewhere = {};
    std::string goalLevel = {};          ///< Empty for the route's own.
    std::vector<std::string> flags = {}; ///< Those that are set at the start.
    int effort = 0;                      ///< Each step searches four times as long before it gives up.

    bool operator==(const Route&) const = default;

    [[nodiscard]] const std::string& label() const { return name.empty() ? id : name; }
};

/// A finding that the designer has looked at and accepted.
struct Dismissal {
    std::string code;
    std::vector<std::string> zones; ///< Sorted.
    std::string subject;
    std::string reason;
    Object unknown;

    bool operator==(const Dismissal&) const = default;
};

struct Rules {
    /// By problem code, where it is not the usual one. No severity switches the check off.
    std::map<std::string, std::optional<Severity>, std::less<>> severities;
    double seamWidth = 1; ///< The widest gap or sliver that counts as a slip.
    Motion motion;
    std::vector<LayerRule> layers;
    std::vector<Route> routes;
    std::vector<Dismissal> dismissed;
    Object unknown;
    /// Flags that the game's code sets. A level's add to its project's, and count for the whole game.
    std::vector<std::string> setByCode = {};
    std::optional<Player> player = {};

    bool operator==(const Rules&) const = default;
};

} // namespace zonesmith
