#pragma once

#include "zonesmith/base/vec2.h"
#include "zonesmith/model/settings.h"
#include "zonesmith/project/game.h"

#include <cstddef>
#include <map>

namespace zonesmith {

/// The origins of a game's levels. Each may cost the reading of a map, so it is found once.
class LevelOrigins {
public:
    LevelOrigins(const Game& game, ExportOrigin origin) : game_(&game), origin_(origin) {}

    /// Throws FileError if the level, or a map that is needed, can't be read.
    [[nodiscard]] Vec2 of(std::size_t level);

private:
    const Game* game_;
    ExportOrigin origin_;
    std::map<std::size_t, Vec2> found_;
};

} // namespace zonesmith
