#include "clipboard.h"
#include "command_sets.h"
#include "plain_text.h"
#include "selection_edits.h"

#include <QUndoStack>

namespace zonesmith {
namespace {

void addHistoryCommands(Editor& editor, QMenu& menu) {
    const auto history = [&editor]() -> QUndoStack& { return editor.document().undoStack(); };
    QAction& undo = editor.commands.add(
        menu, {"undo", Editor::tr("&Undo"), "undo", {"Ctrl+Z"}, [=] { return history().canUndo(); }},
        [=] { history().undo(); });
    QAction& redo = editor.commands.add(
        menu, {"redo", Editor::tr("&Redo"), "redo", {"Ctrl+Shift+Z", "Ctrl+Y"}, [=] { return history().canRedo(); }},
        [=] { history().redo(); });
    QObject::connect(&editor.workspace, &Workspace::stateChanged, &undo, [history, &undo, &redo] {
        undo.setText(Editor::tr("&Undo %1").arg(plainMenuText(history().undoText())).trimmed());
        redo.setText(Editor::tr("&Redo %1").arg(plainMenuText(history().redoText())).trimmed());
    });
}

} // namespace

void addEditCommands(Editor& editor) {
    Commands& commands = editor.commands;
    QMenu& menu = commands.menu("edit");
    const auto anySelected = [&editor] { return !editor.selection().empty(); };
    addHistoryCommands(editor, menu);
    menu.addSeparator();
    commands.add(menu, {"cut", Editor::tr("Cu&t"), {}, {"Ctrl+X"}, anySelected},
                 [&editor] { cutSelection(editor.document()); });
    commands.add(menu, {"copy", Editor::tr("&Copy"), {}, {"Ctrl+C"}, anySelected},
                 [&editor] { copySelection(editor.document()); });
    commands.add(menu, {"paste", Editor::tr("&Paste"), {}, {"Ctrl+V"}}, [&editor] {
        const std::optional<ToolInput> pointer = editor.canvas().pointer();
        paste(editor.document(), pointer ? pointer->world : editor.canvas().camera().center);
    });
    commands.add(menu, {"pasteInPlace", Editor::tr("Paste &in Place"), {}, {"Ctrl+Shift+V"}},
                 [&editor] { paste(editor.document(), std::nullopt); });
    commands.add(menu, {"duplicate", Editor::tr("Dup&licate"), "duplicate", {"Ctrl+D"}, anySelected},
                 [&editor] { duplicateSelection(editor.document()); });
    commands.add(menu, {"delete", Editor::tr("&Delete"), "delete", {"Del"}, anySelected},
                 [&editor] { deleteSelection(editor.document()); });
    menu.addSeparator();
    commands.add(menu, {"selectAll", Editor::tr("Select &All"), {}, {"Ctrl+A"}}, [&editor] {
        const Level& level = editor.document().level();
        editor.document().select({.zones = level.zones.usedSlots(), .probes = level.probes.usedSlots()});
    });
    commands.add(menu, {"selectNone", Editor::tr("Select &None"), {}, {"Ctrl+Shift+A"}, anySelected},
                 [&editor] { editor.document().select({}); });
}

} // namespace zonesmith
