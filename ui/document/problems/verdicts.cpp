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

CheckStatus statusOfPlayersRoute(const Document& document, const Route& route, std::vector<const Problem*> findings) {
    using enum CheckStatus::State;
    const AnsweredRoute* answer = document.doorFindings().answerOf(route.id);
    if (!answer) {
        return findings.empty() ? CheckStatus{NotChecked, Document::tr("This route has not been checked.")}
                                : statusFrom(*findings.front());
    }
    // The list lacks those of the route that are dismissed or switched off.
    std::erase_if(findings, [&](const Problem* listed) {
        return std::ranges::any_of(answer->problems,
                                   [&](const GameProblem& one) { return one.problem.message == listed->message; });
    });
    for (const GameProblem& one : answer->problems) {
        findings.push_back(&one.problem);
    }
    if (findings.empty()) {
        return {Holds, toQt(answer->proved)};
    }
    std::ranges::stable_partition(findings, [](const Problem* problem) { return !problem->is(kinds::undecided); });
    CheckStatus status = statusFrom(*findings.front());
    status.state = findings.front()->is(kinds::undecided) ? Undecided : status.state;
    if (findings.size() > 1) {
        status.text += ' ' + Document::tr("Problems lists %L1 more.").arg(findings.size() - 1);
    }
    return status;
}

} // namespace

CheckStatus statusOf(const Document& document, const Route& route) {
    using enum CheckStatus::State;
    const Level& level = document.level();
    if (route.isPlayers ? isStillChecking(document) : !document.backgroundChecker().isCurrent()) {
        return {Unknown, Document::tr("Checking…")};
    }
    const std::vector<const Problem*> findings = findingsAbout(document, SubjectKind::Route, route.id);
    if (route.isPlayers) {
        return statusOfPlayersRoute(document, route, findings);
    }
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
