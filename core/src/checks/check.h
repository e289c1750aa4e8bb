#pragma once

#include "zonesmith/base/progress.h"
#include "zonesmith/checks/problem_kinds.h"
#include "zonesmith/geometry/convexity.h"
#include "zonesmith/maps/map_reading.h"
#include "zonesmith/model/level_index.h"
#include "zonesmith/routes/routes.h"

#include <span>

// A check is one file in catalogue/, where cmake/checks.cmake finds it. Beside its test and its fixes, too_thin.cpp
// defines each kind of problem that it brings, and a `Check` that is named after the file:
//
//     const ProblemKind kinds::tooThin{.code = "too-thin", .title = "Too thin for the top speed"};
//     extern const Check tooThinCheck{.topic = Topic::Engines, .rank = 1, .ofZone = findTooThin};

namespace zonesmith::checks {

/// What a check reads, and where it reports.
struct Checking {
    const LevelIndex& index;
    const Level& level;
    const Progress& progress; ///< A slow check reports to it now and then, so that it can be cancelled.
    std::vector<Problem>& found;
    MapReading& map;               ///< A check that asks it anything `readsFiles`.
    RouteSolver* routes = nullptr; ///< Only for a check of the whole level.
};

enum class Topic : std::uint8_t { Shapes, Probes, NamesAndFields, Neighbours, Engines, Walks, Routes, Maps, Merges };

/// Tests that are quick enough for each step of a drag. `Checker` runs them, on the editor's own thread.
struct QuickTests {
    /// Only for a shape that is not sound, which `found` judges. May read that zone and the level's precision.
    std::optional<Problem> (*ofFaultyShape)(const Level& level, Slot zone, const Convexity& found) = nullptr;
    /// May read that probe, and the zones that its expectation names.
    std::optional<Problem> (*ofProbe)(const LevelIndex& index, Slot probe) = nullptr;
};

/// It sets the tests that it needs. `LevelChecker` runs all but those `atOnce`.
struct Check {
    /// Checks run, and their kinds are listed, by topic, then by rank, then by the name of their file.
    Topic topic = Topic::Shapes;
    int rank = 0;

    QuickTests atOnce;

    /// May read that zone, the precision, the seam width, the severities, and the settings of `reads`.
    void (*ofZone)(const Checking& checking, Slot zone) = nullptr;
    /// For two usable zones of one layer, `a` before `b`, whose bounds come within the seam width. May also read
    /// other zones at the place where the two meet.
    void (*ofPair)(const Checking& checking, Slot a, Slot b) = nullptr;
    /// The other settings that those two read, as `differIn<&Settings::exports>`. A change re-runs them for all zones.
    bool (*reads)(const Settings& before, const Settings& after) = nullptr;
    /// May read anything. Runs again after each change for which `isAffected` holds.
    void (*ofLevel)(const Checking& checking) = nullptr;
    bool (*isAffected)(const LevelIndex& index, const Change& change) = nullptr;
    /// Whether `ofLevel` reads files other than the level, and so runs again on `LevelChecker::recheckFiles`.
    bool readsFiles = false;
};

/// The checks that have each test, in order.
struct CheckList {
    std::vector<const Check*> ofFaultyShape;
    std::vector<const Check*> ofProbe;
    std::vector<const Check*> ofZone;
    std::vector<const Check*> ofPair;
    std::vector<const Check*> ofLevel;
};

[[nodiscard]] const CheckList& allChecks();

/// Takes members of `Settings`, or of its `Rules`.
template <auto... Members> [[nodiscard]] bool differIn(const Settings& before, const Settings& after) {
    const auto differs = [&](auto member) {
        if constexpr (std::is_invocable_v<decltype(member), Rules>) {
            return before.rules.*member != after.rules.*member;
        } else {
            return before.*member != after.*member;
        }
    };
    return (differs(Members) || ...);
}

/// Whether a zone was added or removed, or had its `member` changed.
template <class Member> [[nodiscard]] bool changesAny(const Change& change, Member Zone::* member) {
    return std::ranges::any_of(change.zones, [&](const Swap<Zone>& swap) {
        return !swap.before || !swap.after || (*swap.before).*member != (*swap.after).*member;
    });
}

} // namespace zonesmith::checks
