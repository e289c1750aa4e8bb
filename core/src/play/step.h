#pragma once

#include "rulebook.h"
#include "zonesmith/play/input.h"

// A route's graph has places for nodes. Its steps say what they need of the bits and what they make of them, so one
// graph serves for every state of the flags.

namespace zonesmith::play {

struct Place {
    enum class Kind : std::uint8_t {
        Rest,    ///< A ledge or a region, anywhere on which the body can go and stand.
        Arrival, ///< Before the zones there have been entered.
        Dead,
        Lost,    ///< Number 0 has fallen out of the level, and 1 has arrived in a wall.
        Away,    ///< Out of the game.
        Unknown, ///< Anything may follow. The number is an arrival's, or none past a budget.
        Seen,    ///< No place: a step to it only says that the sight of that number can be had.
        Patch,   ///< No place either: a step to it says where the body may be.
    };

    Kind kind = Kind::Rest;
    StageId stage = 0;
    std::uint32_t number = 0;
    std::vector<TriggerId> held = {}; ///< Doors that the body arrived in, and has not left.

    auto operator<=>(const Place&) const = default;
};

/// A platformer's input for some ticks. A press lasts for the first.
struct Action {
    std::int8_t across = 0;
    std::int8_t down = 0;
    Button jump = Button::Up;
    bool dashes = false;
    std::uint16_t ticks = 1;
    std::optional<std::int64_t> towards = {}; ///< In place of `across`: the x at which to stop.
};

struct Step {
    Place from;
    Place to;
    Cube guard;
    Cube effect;
    Box where; ///< On the stage, where the body's centre is as it ends.
    // Only a step that is sure has these.
    std::vector<Sight> met = {}; ///< Of triggers that are asked about.
    /// It needs a clock to be running still, or a flag not to be set by the game's code.
    bool isHoped = false;
    std::uint32_t clock = none; ///< The one that it waits for.
    std::uint32_t ticks = 0;
    std::int64_t via = 0; ///< The x at which it leaves its ledge, or the region that it enters.
    std::vector<Action> actions = {};
    /// Of a step to a patch: where the body's centre may be.
    std::vector<Box> patches = {};
};

/// All the flights of a group's flood. A later flood that gets to the group need not follow those again.
class Sky;

/// What one search or flood has found.
struct Steps {
    std::vector<Step> all;
    std::vector<Sight> met; ///< Ascending. To ban any other would change nothing.
    std::uint64_t work = 0;
    bool isCutShort = false;
    std::shared_ptr<const Sky> sky = {};
    std::vector<std::size_t> skiesUsed = {}; ///< Its steps are complete only beside those of these floods.
};

/// How to flood.
struct Flooding {
    Sight ban = none;
    int fineness = 0; ///< A greater one lets fewer steps in that can't be taken.
    bool wantsPatches = false;
    bool wantsSky = false;
    std::vector<std::shared_ptr<const Sky>> skies = {};
};

/// What a closer search is for.
struct Aim {
    const Step* step = nullptr; ///< One that a flood could not rule out.
    Box where;
    Cube state; ///< Every bit.
    Sight ban = none;
    int closeness = 0;
};

} // namespace zonesmith::play
