#include "game_cures.h"

#include "conversions.h"
#include "dismiss_dialog.h"
#include "fixing.h"
#include "game_imports.h"
#include "problem_jump.h"
#include "project_files.h"
#include "project_levels.h"
#include "spotlight.h"

namespace zonesmith {
namespace {

/// Whether the problem's slots hold in the open level what they held in the one that was checked.
bool holdsIn(const Level& now, const Level& checked, const Problem& problem) {
    const auto isSame = [](const auto& present, const auto& former, Slot slot) {
        return present.has(slot) && former.has(slot) && present[slot] == former[slot];
    };
    return std::ranges::all_of(problem.zones, [&](Slot zone) { return isSame(now.zones, checked.zones, zone); }) &&
           (!problem.probe || isSame(now.probes, checked.probes, *problem.probe));
}

/// Null if the level can't be opened, or has changed there since it was checked.
Document* openAtProblem(Editor& editor, const GameProblem& found) {
    const std::shared_ptr<const Level> checked =
        found.level ? editor.project.game().levels[*found.level].level : nullptr;
    Document* document = checked ? openProjectLevel(editor, *found.level) : nullptr;
    if (!document) {
        return nullptr;
    }
    if (!holdsIn(document->level(), *checked, found.problem)) {
        Q_EMIT document->notice(Editor::tr("The level has changed there since it was checked."));
        return nullptr;
    }
    document->spotlight().setProblem(found.problem);
    jumpTo(*document, found.problem);
    return document;
}

Cure sceneCure(Editor& editor, const std::string& name) {
    const QString shown = editor.window.fontMetrics().elidedText(toQt(name).simplified(), Qt::ElideMiddle, 160);
    return {Editor::tr("Declare “%1” a Scene in Code").arg(shown), [&editor, name] {
                editProjectOrTell(editor, [&](Project& project) {
                    if (std::ranges::count(project.doors.scenes, name) == 0) {
                        project.doors.scenes.push_back(name);
                    }
                });
            }};
}

void addProjectCures(Editor& editor, const GameProblem& found, std::vector<Cure>& cures) {
    const std::string_view code = found.problem.kind->code;
    const std::string& subject = found.problem.subject;
    if (code == "door-no-level" && !subject.empty()) {
        cures.push_back(sceneCure(editor, subject));
    }
    if (code == "flag-never-set") {
        cures.push_back({Editor::tr("Declare It in the Project"), [&editor, subject] {
                             editProjectOrTell(editor, [&](Project& project) {
                                 if (std::ranges::count(project.rules.setByCode, subject) == 0) {
                                     project.rules.setByCode.push_back(subject);
                                 }
                             });
                         }});
    }
    if (code == "new-map" || code == "renamed-map" || code == "out-of-date") {
        cures.push_back({Editor::tr("Import All"), [&editor] { importAll(editor); }});
    }
    if (code == "new-map" && !subject.empty()) {
        cures.push_back({Editor::tr("Leave This Map Out"), [&editor, subject] {
                             editProjectOrTell(editor, [&](Project& project) { project.ignored.push_back(subject); });
                         }});
    }
    if (!found.level) {
        return;
    }
    if (code == "level-unreachable") {
        cures.push_back(
            {Editor::tr("The Game Can Start Here"), [&editor, found] { toggleStartLevel(editor, *found.level); }});
    }
    if (code == "missing-map" || code == "unreadable-level" || code == "level-unreachable") {
        cures.push_back(
            {Editor::tr("Remove Level…"), [&editor, found] { removeLevelFromProject(editor, *found.level); }});
    }
}

void applyLevelFix(Editor& editor, const GameProblem& found, const Fix& fix) {
    Document* document = openAtProblem(editor, found);
    // A level that has just opened gets its doors' findings from the project's next report.
    if (document && editor.project.awaitReport()) {
        fixProblem(*document, found.problem, fix);
    }
}

} // namespace

void jumpToGameProblem(Editor& editor, const GameProblem& found) { openAtProblem(editor, found); }

std::vector<Cure> curesFor(Editor& editor, const GameProblem& found) {
    std::vector<Cure> cures;
    if (found.otherEnd) {
        cures.push_back({Editor::tr("Show the Other End"),
                         [&editor, end = *found.otherEnd] { Q_EMIT editor.project.goToRequested(end); }});
    }
    addProjectCures(editor, found, cures);
    if (!found.level || !editor.project.game().levels[*found.level].level) {
        return cures;
    }
    for (const Fix* fix : found.problem.fixes) {
        cures.push_back({labelOf(*fix), [&editor, found, fix] { applyLevelFix(editor, found, *fix); }});
    }
    if (found.problem.kind->isAdjustable) {
        cures.push_back({Editor::tr("Dismiss…"), [&editor, found] {
                             if (Document* document = openAtProblem(editor, found)) {
                                 askToDismiss(*document, found.problem, &editor.window);
                             }
                         }});
    }
    return cures;
}

} // namespace zonesmith
