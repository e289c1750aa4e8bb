#pragma once

#include "zonesmith/routes/sampled_walk.h"
#include "zonesmith/runtime/game_state.h"

namespace zonesmith {

/// The firing of a zone that has logic or a drawn door. Any other zone fires as it is entered, and is not listed.
struct WalkFiring {
    Slot zone = 0;
    std::size_t eventsBefore = 0;
    double along = 0;              ///< In pixels from the start of the path.
    std::vector<std::string> sets; ///< Only the flags that change, as in `clears`.
    std::vector<std::string> clears;

    bool operator==(const WalkFiring&) const = default;
};

/// The game's top speed, or a stroll when the level does not give one.
[[nodiscard]] inline double walkingSpeed(const Motion& motion) { return motion.topSpeed > 0 ? motion.topSpeed : 200; }

/// What a body fires that starts with `flags` and has `events` along `path`. Clocks run at `walkingSpeed`, and stop at
/// the end of the path. Zones that keep each other firing are cut off after 100,000 firings.
[[nodiscard]] std::vector<WalkFiring> firingsOfWalk(const Level& level, const MeasuredPath& path,
                                                    std::span<const WalkEvent> events,
                                                    std::span<const std::string> flags);

[[nodiscard]] GameState stateWithFlags(std::span<const std::string> flags);
void applyFiring(GameState& state, const WalkFiring& firing);

[[nodiscard]] std::vector<ExpectedFiring> expectationOf(const Level& level, std::span<const WalkFiring> firings);

/// Has the walk expect `events`, which are its own, and its firings too if it meets a zone with logic or a door.
void expectEvents(const Level& level, Walk& walk, std::span<const WalkEvent> events);

} // namespace zonesmith
