#pragma once

#include "zonesmith/project/game.h"

#include <vector>

namespace zonesmith {

/// Where two levels of one world and floor lie side by side.
struct Border {
    std::size_t first = 0;
    std::size_t second = 0;
    Box line; ///< In the world. It has no width, or no height.

    bool operator==(const Border&) const = default;
};

/// Each once, whether walls close it or not.
[[nodiscard]] std::vector<Border> bordersOf(const Game& game);

} // namespace zonesmith
