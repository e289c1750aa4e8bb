#include "command_sets.h"
#include "conversions.h"
#include "copied_targets.h"
#include "export_dialog.h"
#include "export_runner.h"
#include "file_dialogs.h"
#include "level_picture.h"
#include "long_work.h"
#include "project_files.h"
#include "zonesmith/base/progress.h"
#include <QFileInfo>

namespace zonesmith {
namespace {

void runEveryTarget(Editor& editor) {
    try {
        settleCopiedTargets(editor.document(), editor.workspace);
    } catch (const Cancelled&) {
        return;
    }
    ExportRunner(editor.document(), &editor.window).runAll([&editor] { editor.docks.reveal("problems"); });
}

void editTargets(Editor& editor) {
    Document& document = editor.document();
    document.cancelPreview();
    ExportDialog dialog(document, editor.files.folder(), &editor.window);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    document.edit(Editor::tr("Set Export Targets"), [&](Edit& edit) { edit.settings().exports = dialog.targets(); });
    if (dialog.wantsExport()) {
        runEveryTarget(editor);
    }
}

void askToSavePicture(Editor& editor) {
    Document& document = editor.document();
    const Preferences& preferences = editor.preferences;
    const QString name = QFileInfo(document.displayName()).completeBaseName();
    const QString path =
        askWhereToSave(&editor.window, Editor::tr("Save a Picture"), editor.files.folder() + "/" + name + "-zones.png",
                       Editor::tr("PNG or SVG pictures (*.png *.svg)"), "png");
    if (path.isEmpty()) {
        return;
    }
    const PictureOptions shown{.title = name,
                               .showsArt = preferences.isOn(options::showBackdrop),
                               .showsTerrain = preferences.isOn(options::showTerrain),
                               .showsNames = preferences.isOn(options::showLabels),
                               .hiddenMapLayers = preferences.hiddenMapLayers(document.level().settings)};
    std::vector<std::string> missing;
    tryOrTell(editor, Editor::tr("The picture was not saved."), [&] {
        if (runLongWork(Editor::tr("Saving a Picture"),
                        [&] { missing = savePicture(document.level(), pathFromQt(path), shown); })) {
            Q_EMIT document.notice(
                (missing.empty() ? Editor::tr("Saved %1") : Editor::tr("Saved %1, without some of its art"))
                    .arg(QFileInfo(path).fileName()));
        }
    });
}

void exportOrAsk(Editor& editor) {
    if (editor.document().level().settings.exports.empty()) {
        editTargets(editor);
    } else {
        runEveryTarget(editor);
    }
}

} // namespace

void addExportCommands(Editor& editor) {
    QMenu& menu = editor.commands.menu("file");
    menu.addSeparator();
    editor.commands.add(menu, {"export", Editor::tr("&Export"), "export", {"Ctrl+E"}},
                        [&editor] { exportOrAsk(editor); });
    editor.commands.add(menu, {"exportAs", Editor::tr("E&xport Targets…"), {}, {"Ctrl+Shift+E"}},
                        [&editor] { editTargets(editor); });
    editor.commands.add(menu, {"savePicture", Editor::tr("Save a Pict&ure…")}, [&editor] { askToSavePicture(editor); });
}

} // namespace zonesmith
