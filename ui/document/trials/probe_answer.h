#pragma once

#include "zonesmith/checks/checks.h"

namespace zonesmith {

/// What a probe says now.
struct ProbeAnswer {
    std::vector<Hit> hits;
    Location location = Location::Outside; ///< The deepest of the hits.
    std::optional<Problem> problem;

    [[nodiscard]] bool failed() const { return problem && problem->severity == Severity::Error; }
};

[[nodiscard]] ProbeAnswer answerOf(const LevelIndex& index, Slot probe);

} // namespace zonesmith
