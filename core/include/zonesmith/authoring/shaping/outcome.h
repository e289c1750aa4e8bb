#pragma once

#include "zonesmith/authoring/edits/removal.h"

namespace zonesmith::shaping {

/// Why an operation changed nothing.
enum class Refusal : std::uint8_t {
    None,
    TooFewZones,
    FaultyZone, ///< It is self-intersecting or degenerate.
    Apart,
    NoOverlap,
    NothingLeft,
    NotCrossed,
    NothingToDo,
    Occupied,
    NotEnclosed,
    TooManyNeighbours,
    Failed, ///< No sound shape exists at the level's precision and within its limits.
};

struct Outcome {
    Refusal refusal = Refusal::None;
    std::optional<Slot> culprit; ///< The zone that a refusal is about, if it is about one.
    std::vector<Slot> zones;     ///< The results.
    edits::Leftovers leftovers;  ///< Of the zones that went.

    [[nodiscard]] bool succeeded() const { return refusal == Refusal::None; }
};

} // namespace zonesmith::shaping
