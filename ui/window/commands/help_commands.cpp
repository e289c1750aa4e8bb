#include "command_sets.h"

#include <QMessageBox>

namespace zonesmith {

void addHelpCommands(Editor& editor) {
    const auto about = [&editor] {
        QMessageBox::about(&editor.window, Editor::tr("About Zonesmith"),
                           Editor::tr("<h3>Zonesmith %1</h3>Draw, check and export trigger zones for games.<p>Built with Qt %2.")
                               .arg(ZONESMITH_VERSION, qVersion()));
    };
    editor.commands.add(editor.commands.menu("help"), {"about", Editor::tr("&About Zonesmith")}, about).setMenuRole(QAction::AboutRole);
}

} // namespace zonesmith
