#pragma once

#include "zonesmith/play/setup.h"
#include "zonesmith/runtime/body_logic.h"

#include <map>

// A game as one route's player meets it, whichever way that moves.

namespace zonesmith::play {

inline constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

/// Triggers are numbered level by level, in zone order.
using TriggerId = std::uint32_t;
using ArrivalId = std::uint32_t;
using StageId = std::uint32_t;

/// Anything that has logic, or that the body sets off: a zone, a marker, the goal, or a map's deadly terrain.
struct Trigger {
    std::size_t level = 0;
    std::optional<ItemRef> item;
    LogicZone zone;
    std::optional<TerrainKind> terrain;
    ArrivalId door = none;
    ArrivalId checkpoint = none;
    /// It stands for the inside of the gate before it. A gate that closes on the body lets it out.
    bool isInsideOfGate = false;
    bool isSensed = false;  ///< Whether it matters that the body touches it.
    bool isPassive = false; ///< All that matters is that it can be touched.
    /// Sensed for the viewer's sake. It cuts no ledge, so that a replay moves just as the search did.
    bool isOnlyShown = false;
    bool isAsked = false; ///< The route asks when it is touched or fires.

    [[nodiscard]] bool isConditional() const { return !zone.logic.required.empty() || !zone.logic.unless.empty(); }
};

/// Where the body is put: at the start, behind a door, or at a checkpoint.
struct Arrival {
    std::size_t level = 0;
    std::optional<Vec2> at; ///< None where the door leads out of the game, or nothing is known.
    std::string doubt;      ///< Why nothing is known.
    std::optional<ItemRef> checkpoint;
};

/// A convex piece of a stage. It may be a line or a point.
struct Fixture {
    enum class Use : std::uint8_t { Solid, OneWay, Ladder, Sensor };

    Ring outline;
    Use use = Use::Solid;
    TriggerId trigger = none; ///< Of terrain, only where it comes and goes.
};

/// Which triggers a world has.
enum class Sensing : std::uint8_t { WhatMatters, EveryZone };

class World {
public:
    /// `setup` must outlive it. Throws std::runtime_error if the route's level can't be played.
    World(const Setup& setup, Sensing sensing);

    [[nodiscard]] const Setup& setup() const { return *setup_; }
    [[nodiscard]] const Level& level(std::size_t number) const { return *setup_->game.levels[number].level; }
    [[nodiscard]] const Player& player() const { return *level(setup_->level).settings.rules.player; }
    [[nodiscard]] double tickRate() const { return level(setup_->level).settings.rules.motion.tickRate; }

    [[nodiscard]] const std::vector<Trigger>& triggers() const { return triggers_; }
    /// The first is the start.
    [[nodiscard]] const std::vector<Arrival>& arrivals() const { return arrivals_; }
    [[nodiscard]] TriggerId goal() const { return goal_; }
    [[nodiscard]] TriggerId triggerOf(std::size_t level, ItemRef item) const;
    /// The flags on which it depends where the player can go, or what the route asks.
    [[nodiscard]] bool matters(const std::string& flag) const { return flags_.contains(flag); }
    [[nodiscard]] bool isSetByCode(const std::string& flag) const { return setByCode_.contains(flag); }

    // A stage is a level, or levels that lie side by side and are walked between, in the first one's pixels.
    [[nodiscard]] std::size_t stageCount() const { return stages_.size(); }
    [[nodiscard]] StageId stageOf(std::size_t level) const { return stageOfLevel_[level]; }
    [[nodiscard]] const std::vector<std::size_t>& levelsOf(StageId stage) const { return stages_[stage]; }
    /// Where the level's origin is on its stage.
    [[nodiscard]] Vec2 originOf(std::size_t level) const;
    /// The level that a point of the stage belongs to, and where it is in that.
    [[nodiscard]] std::pair<std::size_t, Vec2> inLevel(StageId stage, Vec2 at) const;

private:
    void findStages();
    void addTriggersOf(std::size_t number);
    void addDoor(Trigger& trigger, const Link& link);
    void markAsked();
    void findWhatMatters(Sensing sensing);

    const Setup* setup_;
    std::size_t goalLevel_;
    std::vector<std::vector<std::size_t>> stages_;
    std::vector<StageId> stageOfLevel_;
    std::vector<Trigger> triggers_;
    std::map<std::pair<std::size_t, ItemRef>, TriggerId> byItem_;
    std::vector<Arrival> arrivals_;
    TriggerId goal_ = none;
    std::set<std::string> flags_;
    std::set<std::string> setByCode_;
};

/// Half of its width and height. A point would slip between walls that touch.
[[nodiscard]] inline Vec2 halfOf(const Player& player) {
    constexpr double smallest = 0.01;
    return Vec2{std::max(player.width, smallest), std::max(player.height, smallest)} / 2;
}

/// A zone's own kind, or solid on a layer that blocks the route.
[[nodiscard]] std::optional<TerrainKind> terrainFor(const Route& route, const Zone& zone);

} // namespace zonesmith::play
