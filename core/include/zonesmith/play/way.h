#pragma once

#include "zonesmith/maps/terrain.h"
#include "zonesmith/model/level_index.h"
#include "zonesmith/play/input.h"

namespace zonesmith::play {

/// Where the body's centre is after a tick.
struct Frame {
    std::size_t level = 0;
    Vec2 at;
    bool isArrival = false; ///< By a door, or after a death.

    bool operator==(const Frame&) const = default;
};

/// Inputs from a route's start, and what the simulation made of them.
struct Way {
    Inputs inputs;
    std::vector<Frame> frames; ///< The start, and one for each tick.

    bool operator==(const Way&) const = default;
};

/// The share of a way that lies in one level.
struct WayInLevel {
    Walk walk;                 ///< It has no id. It enters and leaves just the zones that the body did.
    std::vector<double> ticks; ///< How far along its path the body is at each tick.
};

/// The level must have a player. With `terrain`, which takes longer, the walk cuts no corner of a wall either.
[[nodiscard]] WayInLevel shareOf(const Way& way, std::size_t level, const LevelIndex& index,
                                 const Terrain* terrain = nullptr);

/// As `check --json` prints them: `[{"ticks": 12, "x": 1, "jump": "held"}]`.
[[nodiscard]] Array describe(const Inputs& inputs);
/// From such a list, or from an object that has one under "inputs". Throws FileError.
[[nodiscard]] Inputs readInputs(std::string_view text, const std::filesystem::path& file);

} // namespace zonesmith::play
