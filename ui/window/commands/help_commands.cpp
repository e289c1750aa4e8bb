#include "command_sets.h"
#include "example_copy.h"
#include "plain_text.h"

#include <QCoreApplication>
#include <QDir>
#include <QMessageBox>

namespace zonesmith {
namespace {

void addExamples(Editor& editor) {
    QMenu& menu = *editor.commands.menu("help").addMenu(Editor::tr("&Examples"));
    const QDir folder(QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" ZONESMITH_EXAMPLES));
    QFileInfoList files = folder.entryInfoList({"*.zones"}, QDir::Files);
    for (const QFileInfo& game : folder.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        files += QDir(game.filePath()).entryInfoList({"*.zoneproject"}, QDir::Files);
    }
    for (const QFileInfo& file : files) {
        const bool isGame = file.suffix() == "zoneproject";
        const QString name = file.completeBaseName();
        editor.commands
            .add(menu,
                 {"example." + name,
                  (isGame ? Editor::tr("Open the %1 Example Game") : Editor::tr("Open the %1 Example"))
                      .arg(plainMenuText(name.left(1).toUpper() + name.mid(1)))},
                 [&editor, isGame, path = file.filePath()] {
                     if (isGame) {
                         openExampleGame(editor, path);
                     } else {
                         editor.files.openCopy(path);
                     }
                 })
            .setData(isGame);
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
