#pragma once

#include "zonesmith/checks/problem.h"

#include <set>
#include <span>
#include <tuple>

namespace zonesmith {

struct ProblemKind {
    std::string_view code;
    std::string_view title;
    Severity severity = Severity::Warning; ///< Unless the level says otherwise.
};

/// Those whose severity a level may set, and whose findings it may dismiss: not the three shape errors,
/// `merge-conflict` or `not-checked`.
[[nodiscard]] std::span<const ProblemKind> adjustableKinds();
/// Null for those others.
[[nodiscard]] const ProblemKind* findAdjustableKind(std::string_view code);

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
