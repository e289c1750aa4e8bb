#include "problem_jump.h"

#include "project_session.h"
#include "routes.h"
#include "spotlight.h"
#include "walk_player.h"

#include <algorithm>

namespace zonesmith {
namespace {

Selection culpritsOf(const Problem& problem) {
    if (problem.probe) {
        return {.probes = {*problem.probe}};
    }
    Selection culprits{.zones = problem.zones};
    std::ranges::sort(culprits.zones);
    return culprits;
}

Box placeOfProblem(const Document& document, const Problem& problem) {
    Box place;
    for (const Mark& mark : problem.marks) {
        place.include(Box::spanning(mark.at, mark.kind == Mark::Kind::Line ? mark.to : mark.at));
    }
    if (problem.probe && place.isEmpty()) {
        place.include(document.level().probes[*problem.probe].at);
    }
    // One zone is shown whole. Between several, the marks are the place.
    if (problem.zones.size() == 1 || place.isEmpty()) {
        for (const Slot zone : problem.zones) {
            place.include(document.index().bounds(zone));
        }
    }
    return place;
}

} // namespace

void jumpTo(Document& document, const Problem& problem) {
    const Box place = placeOfProblem(document, problem);
    document.walkPlayer().showFailure(problem);
    if (isAboutRoute(problem)) {
        document.spotlight().setRoute(problem.subject);
    }
    document.select(culpritsOf(problem));
    if (!place.isEmpty()) {
        Q_EMIT document.revealRequested(place);
    }
}

std::optional<Spot> otherEndOf(const Document& document, const Problem& problem) {
    const ProjectSession* project = document.project();
    if (const std::optional<std::size_t> level = project ? project->levelOf(document) : std::nullopt) {
        for (const GameProblem& found : project->report().across) {
            if (found.level == level && found.problem == problem) {
                return found.otherEnd;
            }
        }
    }
    return std::nullopt;
}

} // namespace zonesmith
