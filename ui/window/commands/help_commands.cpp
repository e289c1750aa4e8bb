#include "command_sets.h"
#include "plain_text.h"

#include <QCoreApplication>
#include <QDir>
#include <QMessageBox>

namespace zonesmith {
namespace {

void addExamples(Editor& editor) {
    QMenu& menu = *editor.commands.menu("help").addMenu(Editor::tr("&Examples"));
    const QDir folder(QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" ZONESMITH_EXAMPLES));
    for (const QFileInfo& file : folder.entryInfoList({"*.zones"}, QDir::Files)) {
        const QString name = file.completeBaseName();
        editor.commands.add(
            menu,
            {"example." + name,
             Editor::tr("Open the %1 Example").arg(plainMenuText(name.left(1).toUpper() + name.mid(1)))},
            [&editor, path = file.filePath()] { editor.files.openCopy(path); });
    }
    menu.setEnabled(!menu.isEmpty());
}

} // namespace

void addHelpCommands(Editor& editor) {
    addExamples(editor);
    const auto about = [&editor] {
        QMessageBox::about(
            &editor.window, Editor::tr("About Zonesmith"),
            Editor::tr("<h3>Zonesmith %1</h3>Draw, check and export trigger zones for games.<p>Built with Qt %2.")
                .arg(ZONESMITH_VERSION, qVersion()));
    };
    editor.commands.add(editor.commands.menu("help"), {"about", Editor::tr("&About Zonesmith")}, about)
        .setMenuRole(QAction::AboutRole);
}

} // namespace zonesmith
