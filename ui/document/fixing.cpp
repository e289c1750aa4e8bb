#include "fixing.h"

#include <QCoreApplication>

namespace zonesmith {
namespace {

bool offersFix(const Problem& problem, const std::string& code, const Fix& fix) {
    return problem.code == code && std::ranges::find(problem.fixes, &fix) != problem.fixes.end();
}

} // namespace

bool concerns(const Problem& problem, const Selection& selection) {
    return problem.probe ? selection.hasProbe(*problem.probe)
                         : std::ranges::any_of(problem.zones, [&](Slot zone) { return selection.hasZone(zone); });
}

void fixSelection(Document& document, const Fix& fix) {
    document.cancelPreview();
    document.finishChecks();
    document.edit(labelOf(fix), [&](Edit& edit) {
        for (const Problem& problem : document.problems()) {
            if (concerns(problem, document.selection()) && offersFix(problem, problem.code, fix)) {
                fix.apply(edit, problem);
            }
        }
    });
}

QString labelOf(const Fix& fix) { return QCoreApplication::translate("Fix", std::string(fix.label).c_str()); }

void fixProblem(Document& document, const Problem& problem, const Fix& fix) {
    // A copy, since both of these replace the document's problems.
    const Problem asked = problem; // NOLINT(performance-unnecessary-copy-initialization)
    document.cancelPreview();
    document.finishChecks();
    // A finding from before the last edit may name vertices that have moved or gone.
    if (std::ranges::find(document.problems(), asked) != document.problems().end()) {
        document.edit(labelOf(fix), [&](Edit& edit) { fix.apply(edit, asked); });
    }
}

int countFixable(const Document& document, const std::string& code, const Fix& fix) {
    return static_cast<int>(std::ranges::count_if(
        document.problems(), [&](const Problem& problem) { return offersFix(problem, code, fix); }));
}

void fixAllOfKind(Document& document, const std::string& code, const Fix& fix) {
    int fixed = 0;
    const std::string kind = code; // NOLINT(performance-unnecessary-copy-initialization): it may be a problem's own
    document.cancelPreview();
    document.finishChecks();
    document.edit(labelOf(fix), [&](Edit& edit) {
        for (const Problem& problem : document.problems()) {
            if (offersFix(problem, kind, fix)) {
                fix.apply(edit, problem);
                ++fixed;
            }
        }
    });
    Q_EMIT document.notice(
        (fixed == 1 ? Document::tr("%1: applied to %L2 problem.") : Document::tr("%1: applied to %L2 problems."))
            .arg(labelOf(fix))
            .arg(fixed));
}

void fixAllConcave(Document& document) {
    const auto concave = std::ranges::find(document.problems(), "concave", &Problem::code);
    if (concave == document.problems().end()) {
        Q_EMIT document.notice(Document::tr("No zone needs splitting."));
        return;
    }
    fixAllOfKind(document, concave->code, *concave->fixes.front());
}

} // namespace zonesmith
