#pragma once

#include "zonesmith/checks/problem.h"
#include "zonesmith/level/level_index.h"
#include "zonesmith/progress.h"

namespace zonesmith {

/// Runs the rules that may be too slow for a drag: all but the shape and probe rules of `Checker`.
/// An update re-runs them only for what the change could affect.
class LevelChecker {
public:
    /// Checks everything. `index` must outlive the checker, which is of no more use once `progress` has cancelled it.
    explicit LevelChecker(const LevelIndex& index, Progress progress = {});

    /// Call after the level and its index have taken `change`.
    void update(const Change& change);

    /// Before `applyRules`.
    [[nodiscard]] std::vector<Problem> problems() const;

private:
    void checkAllZones();
    void checkZone(Slot zone);
    void checkPairsIn(const Box& area, Slot zone);
    void recheckAround(const Change& change);
    void checkWholeLevel(const Change* change);

    const LevelIndex* index_;
    Progress progress_;
    /// A zone's own problems are under the pair of it and itself.
    std::map<std::pair<Slot, Slot>, std::vector<Problem>> byPair_;
    std::vector<std::vector<Problem>> byRule_;
};

/// Every problem of a level, with its severities and dismissals applied.
[[nodiscard]] std::vector<Problem> checkLevel(const Level& level);

} // namespace zonesmith
