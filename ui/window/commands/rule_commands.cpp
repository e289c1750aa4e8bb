#include "command_sets.h"
#include "game_problems_panel.h"
#include "problems_panel.h"
#include "rules_dialog.h"
#include "world_cover.h"

namespace zonesmith {

void addRuleCommands(Editor& editor) {
    QMenu& menu = editor.commands.menu("test");
    menu.addSeparator();
    const auto anyZone = [&editor] { return !editor.selection().zones.empty(); };
    editor.commands.add(menu, {"cannotBeBypassed", Editor::tr("Can't Be &Bypassed…"), "route", {}, anyZone}, [&editor] {
        editor.docks.reveal("routes");
        editor.workspace.takeTool("route");
    });
    const auto step = [&editor](bool forward) {
        if (shownWorld(editor.workspace) || editor.docks.isInFront("gameProblems")) {
            editor.docks.bringUp("gameProblems");
            editor.docks.gameProblems().step(forward);
        } else {
            editor.docks.problems().step(forward);
            editor.docks.bringUp("problems");
        }
    };
    const auto isAnyOpen = [&editor] { return !editor.workspace.isEmpty() || editor.project.isOpen(); };
    editor.commands.add(menu, {"nextProblem", Editor::tr("&Next Problem"), {}, {"F8"}, isAnyOpen},
                        [step] { step(true); });
    editor.commands.add(menu, {"previousProblem", Editor::tr("Pre&vious Problem"), {}, {"Shift+F8"}, isAnyOpen},
                        [step] { step(false); });
    editor.commands.add(menu, {"editRules", Editor::tr("R&ules…")},
                        [&editor] { RulesDialog(editor.document(), &editor.window).exec(); });
}

} // namespace zonesmith
