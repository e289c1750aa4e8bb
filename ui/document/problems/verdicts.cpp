#include "verdicts.h"

#include "routes.h"
#include "severities.h"

namespace zonesmith {
namespace {

bool isFindingAbout(const Problem& problem, SubjectKind kind, const std::string& id) {
    if (problem.subjectKind != SubjectKind::Other) {
        return problem.subjectKind == kind && problem.subject == id;
    }
    // A check that gave up altogether names nothing, and a field's finding names its zone.
    return problem.zones.empty() && (problem.subject.empty() ? problem.is(kinds::notChecked) : problem.subject == id);
}

/// Before severities and dismissals. Those that could not be decided come first.
std::vector<const Problem*> findingsAbout(const Document& document, SubjectKind kind, const std::string& id) {
    std::vector<const Problem*> about;
    const FindingMap& findings = document.problemList().findings();
    for (auto entry = findings.lower_bound({FindingKey::Of::Level}); entry != findings.end(); ++entry) {
        for (const Problem& problem : *entry->second) {
            if (isFindingAbout(problem, kind, id)) {
                about.push_back(&problem);
            }
        }
    }
    std::ranges::stable_partition(about, [](const Problem* problem) { return problem->is(kinds::notChecked); });
    return about;
}

CheckStatus statusFrom(const Problem& problem) {
    using enum CheckStatus::State;
    return {problem.is(kinds::notChecked) ? NotChecked : Fails, toQt(problem.message)};
}

} // namespace

CheckStatus statusOf(const Document& document, const Route& route) {
    using enum CheckStatus::State;
    const Level& level = document.level();
    if (!document.backgroundChecker().isCurrent()) {
        return {Unknown, Document::tr("Checking…")};
    }
    const std::vector<const Problem*> findings = findingsAbout(document, SubjectKind::Route, route.id);
    for (const Problem* problem : findings) {
        if (!problem->is(kinds::unreachable)) {
            return statusFrom(*problem);
        }
    }
    const auto isOff = [&](const ProblemKind& kind) { return !isSwitchedOn(level.settings, kind); };
    if (isOff(kinds::bypassable) || isOff(kinds::noRoute) || (route.mustReachAll && isOff(kinds::unreachable))) {
        return {Unknown, Document::tr("A check of routes is switched off in the level's rules.")};
    }
    const QString holds =
        route.mustCross.empty()
            ? Document::tr("The goal can be reached from the start.")
            : Document::tr("Every route from start to goal crosses %1.").arg(zoneListText(level, route.mustCross));
    if (!findings.empty()) {
        return {Fails,
                Document::tr("%1 Zones that can't be reached: %2.").arg(holds, QString::number(findings.size()))};
    }
    return {Holds, route.mustReachAll ? Document::tr("%1 Every zone can be reached.").arg(holds) : holds};
}

CheckStatus statusOf(const Document& document, const Walk& walk) {
    using enum CheckStatus::State;
    if (!walk.expected) {
        return {Unknown, Document::tr("Nothing is expected of this walk yet.")};
    }
    if (!document.backgroundChecker().isCurrent()) {
        return {Unknown, Document::tr("Checking…")};
    }
    if (!isSwitchedOn(document.level().settings, kinds::walkFailed)) {
        return {Unknown, Document::tr("The check of walks is switched off in the level's rules.")};
    }
    const std::vector<const Problem*> findings = findingsAbout(document, SubjectKind::Walk, walk.id);
    return findings.empty() ? CheckStatus{Holds, Document::tr("Passes: its events are as expected.")}
                            : statusFrom(*findings.front());
}

bool isStillChecking(const Document& document) {
    return !document.backgroundChecker().isCurrent() || !document.doorFindings().isCurrent();
}

} // namespace zonesmith
