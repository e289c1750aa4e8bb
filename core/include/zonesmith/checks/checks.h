#pragma once

#include "zonesmith/checks/findings.h"
#include "zonesmith/model/level_index.h"

#include <set>

namespace zonesmith {

/// The degenerate, self-intersecting or concave problem of one zone, if it has one.
[[nodiscard]] std::optional<Problem> checkShape(const Level& level, Slot zone);

/// The broken expectation of one probe, if it has one.
[[nodiscard]] std::optional<Problem> checkProbe(const LevelIndex& index, Slot probe);

/// Runs the checks that are quick enough for a drag: those of shapes and probes.
/// An update re-runs them only for what the change could affect.
class Checker {
public:
    /// Checks everything. `index` must outlive the checker.
    explicit Checker(const LevelIndex& index);

    /// Call after the level and its index have taken `change`. Returns whether the problems differ.
    bool update(const Change& change);

    /// Those of zones in file order, then those of probes.
    [[nodiscard]] std::vector<Problem> problems() const { return findings_.problems(); }
    [[nodiscard]] FindingMap takeNews() { return findings_.takeNews(); }

private:
    // Each returns whether the problems differ.
    bool recheckZone(Slot zone);
    bool recheckProbe(Slot probe);

    void watch(Slot slot, const Probe& probe);
    void unwatch(Slot slot, const Probe& probe);

    const LevelIndex* index_;
    Findings findings_;
    /// The probes whose expectation names each zone id: no other probe depends on that zone.
    std::unordered_map<std::string, std::set<Slot>> watchers_;
};

} // namespace zonesmith
