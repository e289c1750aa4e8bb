#pragma once

#include "zonesmith/base/vec2.h"
#include "zonesmith/model/player.h"

#include <span>

namespace zonesmith::play {

/// A jump to the right from a full run, in the open. Its path is that of the feet, from the origin.
struct JumpReach {
    std::vector<Vec2> path; ///< A point for each tick, until it has fallen as far below as it rose above.
    double height = 0;
    double length = 0;  ///< To where it is back at its first height.
    double seconds = 0; ///< Until then.
};

/// Held for as long as that helps. With `airJumps`, each is taken at the crest of the one before.
[[nodiscard]] JumpReach reachOfJump(const Player& player, double tickRate, int airJumps = 0);

struct PlayerPreset {
    std::string_view name;
    Player player;
};

[[nodiscard]] std::span<const PlayerPreset> playerPresets();

} // namespace zonesmith::play
