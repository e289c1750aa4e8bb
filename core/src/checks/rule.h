#pragma once

#include "zonesmith/base/progress.h"
#include "zonesmith/checks/problem.h"
#include "zonesmith/model/level_index.h"

#include <span>

namespace zonesmith::checks {

/// What a rule reads, and where it reports. The severity comes from the problem's kind, not from the rule.
struct Checking {
    const LevelIndex& index;
    const Level& level;
    const Progress& progress; ///< A slow rule reports to it now and then, so that it can be cancelled.
    std::vector<Problem>& found;
};

/// One check. It sets the functions that it needs. Any change of settings that matters re-runs the first two for all.
struct Rule {
    /// May read that zone and the settings.
    void (*ofZone)(const Checking& checking, Slot zone) = nullptr;
    /// For two usable zones of one layer, `a` before `b`, whose bounds come within the seam width. May also read
    /// other zones at the place where the two meet.
    void (*ofPair)(const Checking& checking, Slot a, Slot b) = nullptr;
    /// May read anything. Runs again after each change for which `isAffected` holds.
    void (*ofLevel)(const Checking& checking) = nullptr;
    bool (*isAffected)(const LevelIndex& index, const Change& change) = nullptr;
    /// Whether `ofLevel` reads files other than the level, and so runs again on `LevelChecker::recheckFiles`.
    bool readsFiles = false;
};

[[nodiscard]] std::span<const Rule* const> allRules();

/// Whether a zone was added or removed, or had its `member` changed.
template <class Member> [[nodiscard]] bool changesAny(const Change& change, Member Zone::* member) {
    return std::ranges::any_of(change.zones, [&](const Swap<Zone>& swap) {
        return !swap.before || !swap.after || (*swap.before).*member != (*swap.after).*member;
    });
}

} // namespace zonesmith::checks
