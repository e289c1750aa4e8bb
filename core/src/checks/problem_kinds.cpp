#include "zonesmith/checks/problem_kinds.h"

namespace zonesmith {

const ProblemKinds& adjustableKinds() {
    static const ProblemKinds adjustable = [] {
        ProblemKinds list = allKinds();
        std::erase_if(list, [](const ProblemKind& kind) { return !kind.isAdjustable; });
        return list;
    }();
    return adjustable;
}

const ProblemKind* findAdjustableKind(std::string_view code) {
    for (const ProblemKind& kind : adjustableKinds()) {
        if (kind.code == code) {
            return &kind;
        }
    }
    return nullptr;
}

bool isSwitchedOn(const Settings& settings, const ProblemKind& kind) {
    const auto chosen = settings.rules.severities.find(kind.code);
    return chosen == settings.rules.severities.end() || chosen->second.has_value();
}

Dismissal dismissalOf(const Level& level, const Problem& problem, std::string reason) {
    Dismissal dismissal{.code = problem.code(), .subject = problem.subject, .reason = std::move(reason)};
    // Where the subject is taken, as by a field, a marker is listed as a zone would be.
    if (problem.probe && problem.subject.empty()) {
        dismissal.subject = level.probes[*problem.probe].id;
    } else if (problem.probe) {
        dismissal.zones.push_back(level.probes[*problem.probe].id);
    }
    for (const Slot zone : problem.zones) {
        dismissal.zones.push_back(level.zones[zone].id);
    }
    std::ranges::sort(dismissal.zones);
    return dismissal;
}

Reporting::Reporting(const Level& level) : level_(&level) {
    for (const Dismissal& one : level.settings.rules.dismissed) {
        dismissed_.emplace(one.code, one.zones, one.subject);
    }
}

std::optional<Severity> Reporting::severityOf(const Problem& problem) const {
    const ProblemKind& kind = *problem.kind;
    if (!kind.isAdjustable) {
        return problem.severity;
    }
    if (!dismissed_.empty()) {
        if (const Dismissal one = dismissalOf(*level_, problem, {});
            dismissed_.contains({one.code, one.zones, one.subject})) {
            return std::nullopt;
        }
    }
    const auto& severities = level_->settings.rules.severities;
    const auto chosen = severities.find(kind.code);
    return chosen == severities.end() ? kind.severity : chosen->second;
}

void applyRules(const Level& level, std::vector<Problem>& problems) {
    const Reporting reporting(level);
    std::vector<Problem> kept;
    for (Problem& problem : problems) {
        if (const std::optional<Severity> severity = reporting.severityOf(problem)) {
            kept.emplace_back(std::move(problem)).severity = *severity;
        }
    }
    problems = std::move(kept);
}

} // namespace zonesmith
