#include "command_sets.h"
#include "file_dialogs.h"
#include "import_dialog.h"
#include "long_work.h"
#include "map_import.h"
#include "plain_text.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/exporting/targets.h"

#include <QFileDialog>

namespace zonesmith {
namespace {

void chooseAndImport(Editor& editor, std::filesystem::path file) {
    if (file.empty()) {
        const QString filter = Editor::tr("Tiled and LDtk maps (*.tmx *.tmj *.json *.ldtk);;All files (*)");
        file = pathFromQt(
            QFileDialog::getOpenFileName(&editor.window, Editor::tr("Import Map"), editor.files.folder(), filter));
    }
    if (file.empty()) {
        return;
    }
    const bool hadMap = editor.document().level().settings.map.has_value();
    ImportDialog dialog(editor.document().level(), file, &editor.window);
    if (dialog.exec() == QDialog::Accepted && dialog.applyTo(editor.document()) && !hadMap) {
        editor.canvas().zoomToFit();
    }
}

void writeBack(Editor& editor, bool convexParts) {
    const QString start =
        editor.files.folder() + "/" + QFileInfo(editor.document().displayName()).completeBaseName() + "-zones.tmx";
    const QString path = askWhereToSave(&editor.window, Editor::tr("Export as a Tiled Map"), start,
                                        Editor::tr("Tiled maps (*.tmx *.tmj)"), "tmx");
    if (!path.isEmpty()) {
        const ExportTarget target{.path = pathFromQt(path), .format = ExportFormat::Tiled, .convexParts = convexParts};
        Document& document = editor.document();
        if (runLongWork(Editor::tr("Exporting"),
                        [&] { writeExport(document.level(), pathFromQt(document.path()), target); })) {
            Q_EMIT document.notice(Editor::tr("Exported to %1").arg(path));
        }
    }
}

} // namespace

void addMapCommands(Editor& editor) {
    const auto add = [&editor](QMenu& menu, const Command& command, const QString& failure,
                               const std::function<void()>& run) {
        editor.commands.add(menu, command, [&editor, failure, run] {
            try {
                run();
            } catch (const Cancelled&) {
                return;
            } catch (const std::runtime_error& error) {
                showError(&editor.window, failure, toQt(error.what()));
            }
        });
    };
    const auto hasMap = [&editor] { return editor.document().level().settings.map.has_value(); };
    const QString notImported = Editor::tr("The map can't be imported.");
    const QString notExported = Editor::tr("Nothing was exported.");
    QMenu& menu = editor.commands.menu("file");
    add(menu, {"importMap", Editor::tr("&Import Map…"), "map"}, notImported,
        [&editor] { chooseAndImport(editor, {}); });
    add(menu, {"importAgain", Editor::tr("Import Map A&gain"), {}, {"Ctrl+R"}, hasMap}, notImported,
        [&editor] { importAgain(editor.document(), &editor.window); });
    editor.commands.addSwitch(menu, {"followMap", Editor::tr("&Follow the Map Automatically")}, editor.preferences,
                              options::followMap);
    add(menu, {"mapLayers", Editor::tr("Choose Map &Layers…"), {}, {}, hasMap}, notImported,
        [&editor] { chooseAndImport(editor, editor.document().level().settings.map->file); });
    QMenu& tiled = *menu.addMenu(Editor::tr("Export to &Tiled"));
    add(tiled, {"exportTiled", Editor::tr("Zones as &Outlines…")}, notExported,
        [&editor] { writeBack(editor, false); });
    add(tiled, {"exportTiledParts", Editor::tr("Zones as &Convex Parts…")}, notExported,
        [&editor] { writeBack(editor, true); });
}

} // namespace zonesmith
