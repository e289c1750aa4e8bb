#pragma once

#include "zonesmith/model/level.h"

namespace zonesmith::test {

/// Small to hold, but a route that its layer "Walls" blocks takes gigabytes: each circle becomes thousands of corners.
[[nodiscard]] inline Level levelOfVastRoundWalls() {
    Level level;
    for (int column = 1; column <= 100; ++column) {
        for (int row = 1; row <= 100; ++row) {
            level.zones.append({.id = "w" + std::to_string(level.zones.size()),
                                .layer = "Walls",
                                .shape = Shape::circle({column * 3e5, row * 3e5}, 1e5)});
        }
    }
    return level;
}

} // namespace zonesmith::test
