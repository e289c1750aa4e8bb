#pragma once

#include "zonesmith/base/progress.h"
#include "zonesmith/checks/findings.h"
#include "zonesmith/maps/map_reading.h"
#include "zonesmith/model/level_index.h"
#include "zonesmith/routes/routes.h"

#include <set>
#include <unordered_set>

namespace zonesmith {

/// Runs the checks that may be too slow for a drag: all but those of `Checker`.
/// An update re-runs them only for what the change could affect.
class LevelChecker {
public:
    /// Checks everything. `index` must outlive the checker, which is of no more use once `progress` has cancelled it.
    explicit LevelChecker(const LevelIndex& index, Progress progress = {});

    /// Call after the level and its index have taken `change`.
    void update(const Change& change);
    /// Runs again the checks that read other files, which may have changed on disk.
    void recheckFiles();

    /// What the checks have read of the level's map.
    [[nodiscard]] MapReading& map() { return map_; }

    /// Before `applyRules`.
    [[nodiscard]] std::vector<Problem> problems() const { return findings_.problems(); }
    [[nodiscard]] FindingMap takeNews() { return findings_.takeNews(); }

private:
    void checkAllZones();
    void checkZone(Slot zone);
    bool setAsidePileAround(Slot zone);
    void checkPairsIn(const Box& area, Slot zone);
    void checkPair(Slot first, Slot second);
    void setPair(Slot first, Slot second, std::vector<Problem> found);
    void forgetPairsOf(Slot zone);
    void recheckAround(const Change& change);
    void checkWholeLevel(const Change* change);
    void runLevelCheck(std::uint32_t number);

    const LevelIndex* index_;
    Progress progress_;
    MapReading map_;
    RouteSolver routes_;
    Findings findings_;
    std::set<std::pair<Slot, Slot>> partners_; ///< The pairs that have problems, both ways round.
    std::unordered_set<Slot> piled_;           ///< Zones whose pairs are too many to check.
};

/// Every problem of a level, with its severities and dismissals applied. Doors and the player's routes need
/// `checkGame`.
[[nodiscard]] std::vector<Problem> checkLevel(const Level& level);

} // namespace zonesmith
