#pragma once

#include "zonesmith/base/value.h"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace zonesmith {

enum class Movement : std::uint8_t { TopDown, Platformer };
inline constexpr std::array<std::string_view, 2> movementNames{"top-down", "platformer"};

/// What letting go of the button does to a jump.
enum class JumpRelease : std::uint8_t {
    None,
    Held,    ///< Until then, and for at most `jumpHoldTime`, gravity does not slow it.
    Cut,     ///< Its speed is multiplied by `jumpCut`.
    Stopped, ///< It rises no further.
};
inline constexpr std::array<std::string_view, 4> jumpReleaseNames{"none", "held", "cut", "stopped"};

/// The game's player: an upright box, and how it moves. In pixels and seconds.
struct Player {
    double width = 16;
    double height = 16;
    Movement movement = Movement::TopDown;
    double runSpeed = 100;
    /// The types of zone that it returns to after a death, in any case.
    std::vector<std::string> checkpoints = {"checkpoint"};

    // The rest counts only in a platformer.
    double acceleration = 0;    ///< 0 for any speed at once.
    double airAcceleration = 0; ///< 0 for the same as on the ground.
    double gravity = 1000;
    double fallSpeed = 0; ///< 0 for no limit.
    double jumpSpeed = 0;
    double jumpHeight = 0; ///< Counts only without a `jumpSpeed`.
    JumpRelease jumpRelease = JumpRelease::None;
    double jumpHoldTime = 0.2;
    double jumpCut = 0.5;
    double coyoteTime = 0;
    int airJumps = 0;
    double climbSpeed = 0; ///< 0 for the run speed.
    bool dropsThrough = false;
    double wallJumpSpeed = 0;   ///< Away from the wall. 0 for no wall jump.
    double wallJumpTime = 0.15; ///< For so long it can't be steered.
    double dashSpeed = 0;       ///< 0 for no dash.
    double dashTime = 0.15;
    bool dashesAnyWay = false; ///< In eight directions, and not only left and right.
    // The flag that grants each ability. Empty where the player has it from the start.
    std::string airJumpFlag;
    std::string wallJumpFlag;
    std::string dashFlag;
    Object unknown;

    bool operator==(const Player&) const = default;
};

/// One of a player's numbers, as files spell it, and the values that it may have.
struct PlayerNumber {
    std::string_view key;
    double Player::* member;
    double least;
    double most;
};

inline constexpr std::array<PlayerNumber, 17> playerNumbers{{
    {"width", &Player::width, 0, 1e6},
    {"height", &Player::height, 0, 1e6},
    {"runSpeed", &Player::runSpeed, 0.001, 1e6},
    {"acceleration", &Player::acceleration, 0, 1e9},
    {"airAcceleration", &Player::airAcceleration, 0, 1e9},
    {"gravity", &Player::gravity, 0, 1e9},
    {"fallSpeed", &Player::fallSpeed, 0, 1e9},
    {"jumpSpeed", &Player::jumpSpeed, 0, 1e6},
    {"jumpHeight", &Player::jumpHeight, 0, 1e6},
    {"jumpHoldTime", &Player::jumpHoldTime, 0, 10},
    {"jumpCut", &Player::jumpCut, 0, 1},
    {"coyoteTime", &Player::coyoteTime, 0, 10},
    {"climbSpeed", &Player::climbSpeed, 0, 1e6},
    {"wallJumpSpeed", &Player::wallJumpSpeed, 0, 1e6},
    {"wallJumpTime", &Player::wallJumpTime, 0, 10},
    {"dashSpeed", &Player::dashSpeed, 0, 1e6},
    {"dashTime", &Player::dashTime, 0, 10},
}};

inline constexpr int maxAirJumps = 9;

/// Where it names flags, with their keys in files.
inline constexpr std::array<std::pair<std::string_view, std::string Player::*>, 3> playerFlags{
    {{"airJumpFlag", &Player::airJumpFlag}, {"wallJumpFlag", &Player::wallJumpFlag}, {"dashFlag", &Player::dashFlag}}};

} // namespace zonesmith
