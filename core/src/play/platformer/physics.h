#pragma once

#include "../lattice.h"
#include "zonesmith/model/player.h"

namespace zonesmith::play {

enum class Mode : std::uint8_t {
    Air,
    Pushed, ///< In the air after a wall jump, where it can't be steered.
    Dash,
    Ladder,
    Ground,
};

/// All of a body's state but for its place and its speed across.
struct Phase {
    Unit fall = 0;           ///< Its speed down.
    std::int32_t timer = 0;  ///< Ticks that are left of a push or a dash.
    std::int32_t hold = 0;   ///< Ticks for which a held jump may keep its speed.
    std::int32_t coyote = 0; ///< Ticks for which it may still jump as from the ground.
    Mode mode = Mode::Air;
    std::int8_t airJumps = 0;
    bool hasDash = false;
    bool mayCut = false;

    auto operator<=>(const Phase&) const = default;
};

/// A player's movement in units and ticks, and what each deed does to a phase.
struct Physics {
    Physics(const Player& player, double tickRate);

    /// On the ground or a ladder, or just off it, with all abilities back.
    [[nodiscard]] Phase rested(Mode mode) const { return {.mode = mode, .airJumps = airJumps, .hasDash = dash > 0}; }
    [[nodiscard]] Phase offLedge() const;
    [[nodiscard]] Phase jumped(Phase phase) const;
    [[nodiscard]] Phase jumpedInAir(Phase phase) const;
    [[nodiscard]] Phase jumpedOffWall(Phase phase) const;
    [[nodiscard]] Phase released(Phase phase) const;
    /// `across` and `down` are -1, 0 or 1, and not both 0.
    [[nodiscard]] Phase dashed(Phase phase, int across, int down) const;
    [[nodiscard]] Unit dashSpeed(int along, int other) const { return along * (other == 0 ? dash : diagonalDash); }
    /// After its rise or fall was stopped by anything but a ledge.
    [[nodiscard]] static Phase bumped(Phase phase);
    /// Runs gravity and the timers for a tick off the ground, and returns how far down the body goes in it.
    Unit advance(Phase& phase) const;

    Unit run;
    Unit groundGain; ///< Of speed, in a tick.
    Unit airGain;
    Unit gravity;
    Unit topFall;
    Unit jump = 0;
    std::int32_t holdTicks;
    double cut; ///< 1 where letting go does not slow a jump.
    std::int32_t coyoteTicks;
    std::int8_t airJumps;
    Unit climb;
    bool dropsThrough;
    Unit push;
    std::int32_t pushTicks;
    Unit dash;
    Unit diagonalDash; ///< 0 where it dashes only across.
    std::int32_t dashTicks;
    Point half;

    Unit jumpHeight;
    Unit jumpLength; ///< Roughly, on level ground.
    Unit fastest;    ///< Across.
};

[[nodiscard]] constexpr Unit nearerTo(Unit target, Unit value, Unit most) {
    return value + std::clamp(target - value, -most, most);
}

} // namespace zonesmith::play
