#include "command_sets.h"
#include "rules_dialog.h"

namespace zonesmith {

void addRuleCommands(Editor& editor) {
    QMenu& menu = editor.commands.menu("test");
    menu.addSeparator();
    const auto anyZone = [&editor] { return !editor.selection().zones.empty(); };
    editor.commands.add(menu, {"cannotBeBypassed", Editor::tr("Can't Be &Bypassed…"), "route", {}, anyZone}, [&editor] {
        editor.docks.reveal("routes");
        editor.workspace.takeTool("route");
    });
    editor.commands.add(menu, {"editRules", Editor::tr("R&ules…")},
                        [&editor] { RulesDialog(editor.document(), &editor.window).exec(); });
}

} // namespace zonesmith
