#include "zonesmith/checks/problem_kinds.h"

#include <array>

namespace zonesmith {

std::span<const ProblemKind> adjustableKinds() {
    static constexpr auto kinds = std::to_array<ProblemKind>({
        {"probe-failed", "Probe that fails", Severity::Error},
        {"probe-unknown-zone", "Probe that names no zone"},
        {"walk-failed", "Walk that fails", Severity::Error},
        {"gap", "Gap between neighbours"},
        {"sliver-overlap", "Sliver of overlap"},
        {"layer-overlap", "Overlap on a layer that forbids it", Severity::Error},
        {"not-covered", "Hole in a layer that must cover", Severity::Error},
        {"priority-tie", "Overlap that no zone wins"},
        {"identical", "Identical zones"},
        {"too-thin", "Too thin for the top speed"},
        {"box2d-shape", "Shape that Box2D would drop or weld"},
        {"float-distortion", "Shape that 32-bit floats distort"},
        {"duplicate-id", "Duplicate id", Severity::Error},
        {"duplicate-name", "Duplicate name"},
        {"missing-field", "Required field with no value", Severity::Error},
        {"wrong-value", "Value of the wrong type", Severity::Error},
        {"broken-reference", "Reference to a zone or layer that is gone", Severity::Error},
        {"empty-layer", "Reference to a layer with no zones"},
        {"stale-dismissal", "Dismissal of something that is gone"},
        {"unreadable-types", "Shared types that can't be read"},
        {"missing-type", "Type that the shared types lack"},
        {"renamed-field", "Value under a field's former name"},
        {"out-of-date", "Map that has changed since its import"},
        {"unreadable-map", "Map that can't be read"},
        {"gone-from-map", "Edited zone that has left the map"},
        {"edit-overruled", "Edit that the map has overruled"},
        {"bypassable", "Zone that can be bypassed", Severity::Error},
        {"no-route", "Goal that can't be reached", Severity::Error},
        {"unreachable", "Zone that can't be reached"},
    });
    return kinds;
}

const ProblemKind* findAdjustableKind(std::string_view code) {
    const auto kind = std::ranges::find(adjustableKinds(), code, &ProblemKind::code);
    return kind == adjustableKinds().end() ? nullptr : &*kind;
}

Dismissal dismissalOf(const Level& level, const Problem& problem, std::string reason) {
    Dismissal dismissal{.code = problem.code,
                        .subject = problem.probe ? level.probes[*problem.probe].id : problem.subject,
                        .reason = std::move(reason)};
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
    const ProblemKind* kind = findAdjustableKind(problem.code);
    if (!kind) {
        return problem.severity;
    }
    if (!dismissed_.empty()) {
        if (const Dismissal one = dismissalOf(*level_, problem, {});
            dismissed_.contains({one.code, one.zones, one.subject})) {
            return std::nullopt;
        }
    }
    const auto& severities = level_->settings.rules.severities;
    const auto chosen = severities.find(problem.code);
    return chosen == severities.end() ? kind->severity : chosen->second;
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
