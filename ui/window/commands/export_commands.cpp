#include "command_sets.h"
#include "copied_targets.h"
#include "export_dialog.h"
#include "export_runner.h"
#include "zonesmith/base/progress.h"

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
}

} // namespace zonesmith
