#include "physics.h"

#include "../world.h"

#include <numbers>
#include <utility>

namespace zonesmith::play {
namespace {

/// Ten million pixels, which keeps sums within range.
constexpr Unit longestStride = 10'000'000'000'000;

Unit strideOf(double pixels, Unit atZero = 0) {
    return pixels <= 0 ? atZero : std::max<Unit>(inUnits(std::min(pixels, inPixels(longestStride))), 1);
}

std::int32_t ticksIn(double seconds, double tickRate) {
    return static_cast<std::int32_t>(std::lround(seconds * tickRate));
}

double heightOfJump(Unit speed, Unit gravity, std::int32_t holdTicks) {
    const Unit risingTicks = (speed + gravity / 2) / gravity;
    const auto ticks = static_cast<double>(risingTicks);
    return static_cast<double>(speed) * (holdTicks + ticks) - static_cast<double>(gravity) * ticks * ticks / 2;
}

} // namespace

Physics::Physics(const Player& player, double tickRate)
    : run(strideOf(player.runSpeed / tickRate, 1)),
      groundGain(strideOf(player.acceleration / tickRate / tickRate, 2 * longestStride)),
      airGain(strideOf(player.airAcceleration / tickRate / tickRate, groundGain)),
      // Even, so that the mean of two speeds is whole.
      gravity(2 * strideOf(player.gravity / tickRate / tickRate / 2, 1)),
      topFall(strideOf(player.fallSpeed / tickRate, longestStride)),
      holdTicks(player.jumpRelease == JumpRelease::Held ? ticksIn(player.jumpHoldTime, tickRate) : 0),
      cut(player.jumpRelease == JumpRelease::Cut       ? player.jumpCut
          : player.jumpRelease == JumpRelease::Stopped ? 0
                                                       : 1),
      coyoteTicks(ticksIn(player.coyoteTime, tickRate)), airJumps(static_cast<std::int8_t>(player.airJumps)),
      climb(strideOf(player.climbSpeed / tickRate, run)), dropsThrough(player.dropsThrough),
      push(strideOf(player.wallJumpSpeed / tickRate)), pushTicks(std::max(ticksIn(player.wallJumpTime, tickRate), 1)),
      dash(strideOf(player.dashSpeed / tickRate)),
      diagonalDash(player.dashesAnyWay ? strideOf(player.dashSpeed / tickRate / std::numbers::sqrt2) : 0),
      dashTicks(std::max(ticksIn(player.dashTime, tickRate), 1)),
      // Rounded down, so that it fits a gap of its own size.
      half{static_cast<Unit>(halfOf(player).x * unitsPerPixel + 1e-3),
           static_cast<Unit>(halfOf(player).y * unitsPerPixel + 1e-3)},
      fastest(std::max({run, push, dash})) {
    jump =
        player.jumpSpeed > 0 ? strideOf(player.jumpSpeed / tickRate) : firstWhere({0, longestStride}, [&](Unit speed) {
            return heightOfJump(speed, gravity, holdTicks) >= static_cast<double>(inUnits(player.jumpHeight));
        });
    const auto limited = [](double units) { return static_cast<Unit>(std::min(units, 100.0 * longestStride)); };
    jumpHeight = limited(heightOfJump(jump, gravity, holdTicks));
    const double ticksUp = static_cast<double>(jump) / static_cast<double>(gravity) + holdTicks;
    jumpLength = limited(2 * ticksUp * static_cast<double>(run));
}

Phase Physics::offLedge() const {
    Phase phase = rested(Mode::Air);
    // The tick in which it leaves does not count.
    phase.coyote = coyoteTicks > 0 && jump > 0 ? coyoteTicks + 1 : 0;
    return phase;
}

Phase Physics::jumped(Phase phase) const {
    return {.fall = -jump, .hold = holdTicks, .airJumps = phase.airJumps, .hasDash = phase.hasDash, .mayCut = cut < 1};
}

Phase Physics::jumpedInAir(Phase phase) const {
    --phase.airJumps;
    return jumped(phase);
}

Phase Physics::jumpedOffWall(Phase phase) const {
    phase = jumped(phase);
    phase.mode = Mode::Pushed;
    phase.timer = pushTicks;
    return phase;
}

Phase Physics::released(Phase phase) const {
    phase.hold = 0;
    if (std::exchange(phase.mayCut, false)) {
        // In whole ticks of gravity, all cut jumps have the same speeds, and a flood can take them together.
        phase.fall = std::llround(static_cast<double>(phase.fall) * cut / static_cast<double>(gravity)) * gravity;
    }
    return phase;
}

Phase Physics::dashed(Phase phase, int across, int down) const {
    return {.fall = dashSpeed(down, across), .timer = dashTicks, .mode = Mode::Dash, .airJumps = phase.airJumps};
}

Phase Physics::bumped(Phase phase) {
    phase.fall = phase.mode == Mode::Dash ? phase.fall : 0;
    phase.hold = 0;
    phase.mayCut = false;
    return phase;
}

Unit Physics::advance(Phase& phase) const {
    const Unit before = phase.fall;
    const bool dashes = phase.mode == Mode::Dash;
    if (phase.hold > 0) {
        --phase.hold;
    } else if (!dashes) {
        phase.fall = std::min(phase.fall + gravity, topFall);
    }
    const Unit down = (before + phase.fall) / 2;
    if (std::exchange(phase.timer, std::max(phase.timer - 1, 0)) == 1) {
        phase.mode = Mode::Air;
        phase.fall = dashes ? 0 : phase.fall;
    }
    phase.coyote = std::max(phase.coyote - 1, 0);
    phase.mayCut = phase.mayCut && phase.fall < 0;
    return down;
}

} // namespace zonesmith::play
