#pragma once

#include "zonesmith/checks/declared_kinds.h" // Written by cmake/checks.cmake.
#include "zonesmith/checks/problem.h"

#include <functional>
#include <set>
#include <tuple>

namespace zonesmith {

namespace checks::kinds {
/// What any check reports when it can't decide. The other kinds are each in the file of their check.
extern const ProblemKind notChecked;
} // namespace checks::kinds

namespace kinds = checks::kinds;

using ProblemKinds = std::vector<std::reference_wrapper<const ProblemKind>>;

/// In the order of their checks.
[[nodiscard]] const ProblemKinds& allKinds();
[[nodiscard]] const ProblemKinds& adjustableKinds();
/// For a code from a level. Null if it is unknown, or its kind is not adjustable.
[[nodiscard]] const ProblemKind* findAdjustableKind(std::string_view code);

/// Whether the level lets an adjustable kind be reported. A check leaves a fault to a more fitting one only then.
[[nodiscard]] bool isSwitchedOn(const Settings& settings, const ProblemKind& kind);

/// What to store so that `problem` is no longer reported.
[[nodiscard]] Dismissal dismissalOf(const Level& level, const Problem& problem, std::string reason);

/// A level's severities and dismissals, for as long as it does not change.
class Reporting {
public:
    explicit Reporting(const Level& level);

    /// None for a problem that is dismissed or switched off.
    [[nodiscard]] std::optional<Severity> severityOf(const Problem& problem) const;

private:
    const Level* level_;
    std::set<std::tuple<std::string, std::vector<std::string>, std::string>> dismissed_;
};

/// Gives each problem the level's severity for it, and removes those that are dismissed or switched off.
void applyRules(const Level& level, std::vector<Problem>& problems);

} // namespace zonesmith
