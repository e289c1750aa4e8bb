#include "choose_backdrop.h"
#include "command_sets.h"
#include "disk_changes.h"
#include "open_folder.h"
#include "plain_text.h"
#include "take_file.h"

#include <QDir>

namespace zonesmith {
namespace {

void listRecentFiles(Editor& editor, QMenu& menu) {
    menu.clear();
    for (const QString& path : LevelFiles::recent()) {
        menu.addAction(plainMenuText(QDir::toNativeSeparators(path)), &menu,
                       [&editor, path] { takeFile(editor, path); });
    }
    if (menu.isEmpty()) {
        menu.addAction(Editor::tr("None yet"))->setEnabled(false);
    }
}

} // namespace

void addFileCommands(Editor& editor) {
    Commands& commands = editor.commands;
    QMenu& menu = commands.menu("file");
    commands.add(menu, {"new", Editor::tr("&New Level"), "new", {"Ctrl+N"}}, [&editor] {
        if (editor.workspace.isEmpty() && !editor.project.isOpen()) {
            editor.workspace.useStandIn();
        } else {
            editor.workspace.add(std::make_unique<Document>());
        }
    });
    commands.add(menu, {"open", Editor::tr("&Open…"), "open", {"Ctrl+O"}}, [&editor] {
        chooseAndTakeFiles(
            editor, Editor::tr("Open"),
            Editor::tr("Levels, projects and maps (*.zones *.zoneproject *.tmx *.tmj *.json *.ldtk);;All files (*)"));
    });
    commands.add(menu, {"openMap", Editor::tr("Open a &Map…"), "map"}, [&editor] {
        chooseAndTakeFiles(editor, Editor::tr("Open a Map"),
                           Editor::tr("Tiled and LDtk maps (*.tmx *.tmj *.json *.ldtk);;All files (*)"));
    });
    commands.add(menu, {"openFolder", Editor::tr("Open a Game Folder…"), {}, {"Ctrl+Shift+O"}},
                 [&editor] { chooseAndOpenFolder(editor); });
    QMenu* recent = menu.addMenu(Editor::tr("Open &Recent"));
    recent->setObjectName("recentFiles");
    QObject::connect(recent, &QMenu::aboutToShow, recent, [&editor, recent] { listRecentFiles(editor, *recent); });
    menu.addSeparator();
    commands.add(menu, {"save", Editor::tr("&Save"), "save", {"Ctrl+S"}},
                 [&editor] { editor.files.save(editor.document()); });
    commands.add(menu, {"saveAs", Editor::tr("Save &As…"), {}, {"Ctrl+Shift+S"}},
                 [&editor] { editor.files.saveAs(editor.document()); });
    commands.add(menu, {"saveAll", Editor::tr("Sa&ve All"), {}, {"Ctrl+Alt+S"}}, [&editor] { editor.files.saveAll(); });
    const auto hasFile = [&editor] { return !editor.document().path().isEmpty(); };
    commands.add(menu, {"reload", Editor::tr("Reload from &Disk"), {}, {}, hasFile},
                 [&editor] { reloadLevel(editor.document(), &editor.window); });
    menu.addSeparator();
    commands.add(menu, {"chooseBackdrop", Editor::tr("Choose &Backdrop Image…"), "backdrop"}, [&editor] {
        const bool isFirstContent = editor.document().index().extent().isEmpty();
        chooseBackdrop(editor.document(), &editor.window);
        if (isFirstContent) {
            editor.canvas().zoomToFit();
        }
    });
}

} // namespace zonesmith
