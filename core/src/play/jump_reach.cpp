#include "zonesmith/play/jump_reach.h"

#include "platformer/physics.h"

namespace zonesmith::play {

JumpReach reachOfJump(const Player& player, double tickRate, int airJumps) {
    constexpr std::size_t mostTicks = 10'000;
    const Physics physics(player, tickRate);
    JumpReach reach{{Vec2()}};
    Phase phase = physics.jumped({});
    for (Point at; physics.jump > 0 && inPixels(at.y) <= reach.height && reach.path.size() < mostTicks;) {
        if (phase.fall >= 0 && airJumps-- > 0) {
            phase = physics.jumped(phase);
        }
        const Point next{at.x + physics.run, at.y + physics.advance(phase)};
        if (at.y < 0 && next.y >= 0) {
            const double ticks = static_cast<double>(reach.path.size()) - inPixels(next.y) / inPixels(next.y - at.y);
            reach.length = ticks * inPixels(physics.run);
            reach.seconds = ticks / tickRate;
        }
        at = next;
        reach.path.push_back({inPixels(at.x), inPixels(at.y)});
        reach.height = std::max(reach.height, -reach.path.back().y);
    }
    return reach;
}

std::span<const PlayerPreset> playerPresets() {
    constexpr Movement platformer = Movement::Platformer;
    static const std::array<PlayerPreset, 5> presets{{
        {"Top-down", {.width = 12, .height = 12}},
        {"Plain platformer",
         {.width = 12,
          .height = 24,
          .movement = platformer,
          .runSpeed = 150,
          .gravity = 1000,
          .fallSpeed = 600,
          .jumpSpeed = 400}},
        {"Weighty, with a jump that stops on release",
         {.width = 14,
          .height = 30,
          .movement = platformer,
          .runSpeed = 160,
          .acceleration = 1400,
          .airAcceleration = 600,
          .gravity = 1300,
          .fallSpeed = 420,
          .jumpHeight = 70,
          .jumpRelease = JumpRelease::Stopped,
          .coyoteTime = 0.05}},
        {"Like Celeste",
         {.width = 8,
          .height = 11,
          .movement = platformer,
          .runSpeed = 90,
          .acceleration = 1000,
          .airAcceleration = 650,
          .gravity = 900,
          .fallSpeed = 160,
          .jumpSpeed = 105,
          .jumpRelease = JumpRelease::Held,
          .coyoteTime = 0.1,
          .climbSpeed = 45,
          .wallJumpSpeed = 130,
          .dashSpeed = 240,
          .dashesAnyWay = true}},
        {"Like Godot's platformer demo",
         {.width = 32,
          .height = 48,
          .movement = platformer,
          .runSpeed = 300,
          .acceleration = 1800,
          .gravity = 2100,
          .fallSpeed = 700,
          .jumpSpeed = 725,
          .jumpRelease = JumpRelease::Cut,
          .jumpCut = 0.6,
          .airJumps = 1}},
    }};
    return presets;
}

} // namespace zonesmith::play
