#include "command_sets.h"
#include "export_dialog.h"
#include "plain_text.h"
#include "zonesmith/format/export.h"

#include <QDir>

namespace zonesmith {
namespace {

bool exportTo(Editor& editor, const ExportTarget& target) {
    Document& document = editor.document();
    document.cancelPreview();
    const QString path = QDir::toNativeSeparators(pathToQt(target.path));
    const QString failure = Editor::tr("Nothing was exported.");
    if (QFileInfo(path) == QFileInfo(document.path()) || target.path.extension() == ".zones") {
        showError(&editor.window, failure, Editor::tr("%1 is a level file. Choose a .json file.").arg(path));
        return false;
    }
    try {
        exportGameFile(document.level(), target.options, target.path);
    } catch (const ExportRefused& refusal) {
        editor.docks.reveal("problems");
        showError(&editor.window, failure, toQt(refusal.what()) + "\n\n" + Editor::tr("The Problems panel offers fixes."));
        return false;
    } catch (const FileError& error) {
        showError(&editor.window, failure, toQt(error.what()));
        return false;
    }
    Q_EMIT document.notice(Editor::tr("Exported to %1").arg(path));
    return true;
}

void askAndExport(Editor& editor) {
    Document& document = editor.document();
    const std::vector<ExportTarget>& known = document.level().settings.exports;
    const QString besideLevel = editor.files.folder() + "/" + QFileInfo(document.displayName()).completeBaseName() + ".json";
    ExportDialog dialog(known.empty() ? ExportTarget{.path = pathFromQt(besideLevel)} : known.front(), &editor.window);
    if (dialog.exec() != QDialog::Accepted || !exportTo(editor, dialog.target())) {
        return;
    }
    document.edit(Editor::tr("Set Export Target"), [&](Edit& edit) {
        std::vector<ExportTarget>& targets = edit.settings().exports;
        (targets.empty() ? targets.emplace_back() : targets.front()) = dialog.target();
    });
}

void exportAgain(Editor& editor) {
    const std::vector<ExportTarget> targets = editor.document().level().settings.exports;
    if (targets.empty()) {
        askAndExport(editor);
    } else {
        exportTo(editor, targets.front());
    }
}

} // namespace

void addExportCommands(Editor& editor) {
    QMenu& menu = editor.commands.menu("file");
    menu.addSeparator();
    editor.commands.add(menu, {"export", Editor::tr("&Export"), "export", {"Ctrl+E"}}, [&editor] { exportAgain(editor); });
    editor.commands.add(menu, {"exportAs", Editor::tr("E&xport As…"), {}, {"Ctrl+Shift+E"}}, [&editor] { askAndExport(editor); });
}

} // namespace zonesmith
