#include "command_sets.h"

namespace zonesmith {

void addTabCommands(Editor& editor) {
    Workspace& tabs = editor.workspace;
    const auto several = [&tabs] { return tabs.count() > 1; };
    const auto step = [&tabs](int by) {
        tabs.setCurrentIndex((tabs.currentIndex() + by + tabs.count()) % tabs.count());
        tabs.current().setFocus();
    };
    QMenu& menu = *editor.commands.menu("view").addMenu(Editor::tr("Open Le&vels"));
    editor.commands.add(menu, {"nextLevel", Editor::tr("&Next Level"), {}, {"Ctrl+Tab", "Ctrl+PgDown"}, several},
                        [step] { step(1); });
    editor.commands.add(menu,
                        {"previousLevel", Editor::tr("&Previous Level"), {}, {"Ctrl+Shift+Tab", "Ctrl+PgUp"}, several},
                        [step] { step(-1); });
}

} // namespace zonesmith
