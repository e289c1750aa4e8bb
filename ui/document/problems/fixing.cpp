#include "fixing.h"

#include "long_work.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/checks/problem_kinds.h"

#include <QCoreApplication>

namespace zonesmith {
namespace {

bool offersFix(const Problem& problem, const Fix& fix) {
    return std::ranges::find(problem.fixes, &fix) != problem.fixes.end();
}

/// Fixes the problems that are `chosen` once all are current, and returns how many. Nothing after Cancel.
std::optional<std::size_t> fixChosen(Document& document, const Fix& fix, const ProblemTest& chosen) {
    document.cancelPreview();
    if (!awaitChecks(document)) {
        return std::nullopt;
    }
    std::vector<Problem> problems;
    std::ranges::copy_if(document.problems(), std::back_inserter(problems), chosen);
    const bool isDone = editAsLongWork(document, labelOf(fix), [&](Edit& edit) {
        if (fix.applyToAll) {
            fix.applyToAll(edit, problems);
            return;
        }
        for (std::size_t done = 0; const Problem& problem : problems) {
            reportProgress(done++, problems.size());
            fix.apply(edit, problem);
        }
    });
    return isDone ? std::optional(problems.size()) : std::nullopt;
}

} // namespace

bool concerns(const Problem& problem, const Selection& selection) {
    return problem.probe ? selection.hasProbe(*problem.probe)
                         : std::ranges::any_of(problem.zones, [&](Slot zone) { return selection.hasZone(zone); });
}

void fixSelection(Document& document, const Fix& fix) {
    fixChosen(document, fix, [&](const Problem& problem) {
        return concerns(problem, document.selection()) && offersFix(problem, fix);
    });
}

QString labelOf(const Fix& fix) { return QCoreApplication::translate("Fix", std::string(fix.label).c_str()); }

void fixProblem(Document& document, const Problem& problem, const Fix& fix) {
    // A copy, since the document's problems are replaced. One from before the last edit may name vertices that have
    // moved or gone, and then matches none.
    fixChosen(document, fix, [asked = problem, isFound = false](const Problem& current) mutable {
        return current == asked && !std::exchange(isFound, true);
    });
}

int countFixable(const Document& document, const ProblemTest& test, const Fix& fix) {
    return static_cast<int>(std::ranges::count_if(
        document.problems(), [&](const Problem& problem) { return offersFix(problem, fix) && test(problem); }));
}

void fixAll(Document& document, const ProblemTest& test, const Fix& fix) {
    const auto fixed =
        fixChosen(document, fix, [&](const Problem& problem) { return offersFix(problem, fix) && test(problem); });
    if (fixed) {
        Q_EMIT document.notice(
            (*fixed == 1 ? Document::tr("%1: applied to %L2 problem.") : Document::tr("%1: applied to %L2 problems."))
                .arg(labelOf(fix))
                .arg(*fixed));
    }
}

void fixAllConcave(Document& document) {
    const auto concave = std::ranges::find(document.problems(), &kinds::concave, &Problem::kind);
    if (concave == document.problems().end()) {
        Q_EMIT document.notice(Document::tr("No zone needs splitting."));
        return;
    }
    fixAll(document, [](const Problem& problem) { return problem.is(kinds::concave); }, *concave->fixes.front());
}

} // namespace zonesmith
