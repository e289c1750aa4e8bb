#pragma once

#include "zonesmith/checks/problem.h"
#include "zonesmith/model/level_index.h"

namespace zonesmith::checks {

/// A gap or a sliver of overlap between two zones.
struct LooseSeam {
    bool isGap = false;
    double width = 0;
    std::vector<Shape> places;
};

// For two usable zones of one layer.

/// Less what other zones of the layer fill.
[[nodiscard]] std::optional<LooseSeam> gapBetween(const LevelIndex& index, Slot a, Slot b);
/// Where they overlap, unless that is a sliver and its check is on.
[[nodiscard]] std::vector<Shape> faultyOverlapOf(const LevelIndex& index, Slot a, Slot b);
/// The gap or the sliver, if its check is on. Edges that cross have both, and give the wider. Zones that also overlap
/// deeply, or of which one lies mostly in the other, have no sliver.
[[nodiscard]] std::optional<LooseSeam> looseSeamBetween(const LevelIndex& index, Slot a, Slot b);

/// Reshapes one of the problem's two zones to meet the other.
void applyWeld(Edit& edit, const Problem& problem);

} // namespace zonesmith::checks
