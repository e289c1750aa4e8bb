#include "command_sets.h"
#include "item_search.h"
#include "refactoring_commands.h"
#include "search_dialog.h"

#include <QMenuBar>
#include <QRegularExpression>

namespace zonesmith {
namespace {

QString withoutMnemonic(QString text) {
    static const QRegularExpression mnemonic("&(.)");
    return text.replace(mnemonic, "\\1");
}

/// Visits the commands in the order of the menus, each with the path that leads to it.
void forEachCommand(const QWidget& menu, const QString& path, const std::function<void(QAction&, SearchRow)>& visit) {
    for (QAction* action : menu.actions()) {
        const QString text = withoutMnemonic(action->text());
        if (const QMenu* inner = action->menu()) {
            forEachCommand(*inner, path.isEmpty() ? text : path + " › " + text, visit);
        } else if (!action->objectName().isEmpty()) {
            QStringList keys;
            for (const QKeySequence& key : action->shortcuts()) {
                keys.append(key.toString(QKeySequence::NativeText));
            }
            visit(*action, {text, path, keys.join(", ")});
        }
    }
}

void showPalette(Editor& editor) {
    std::vector<SearchRow> rows;
    forEachCommand(*editor.window.menuBar(), {}, [&](QAction& action, SearchRow row) {
        if (action.isEnabled() && action.objectName() != "palette") {
            row.text += action.isChecked() ? "  ✓" : "";
            row.run = [&action] { action.trigger(); };
            rows.push_back(std::move(row));
        }
    });
    SearchDialog palette(Editor::tr("Command Palette"), Editor::tr("Type a command, or the name of a zone or marker"),
                         std::move(rows),
                         rowsOfItems(editor.document().level(), Sought::ZonesAndMarkers,
                                     [&editor](ItemRef item) { editor.document().goTo(item); }),
                         &editor.window);
    palette.setFurtherRows([&editor](const QString& query) { return rowsFromAllLevels(editor, query); });
    palette.ask();
}

std::vector<SearchRow> gestureRows() {
    const QString canvas = Editor::tr("Canvas");
    return {
        {Editor::tr("Pan"), canvas, Editor::tr("Space+drag, Middle drag")},
        {Editor::tr("Zoom at the pointer"), canvas, Editor::tr("Wheel, Pinch")},
        {Editor::tr("Add to the selection"), canvas, Editor::tr("Shift+click, Ctrl+click")},
        {Editor::tr("Select with a rubber band"), canvas, Editor::tr("Drag from empty space")},
        {Editor::tr("Select the next stacked zone"), canvas, Editor::tr("Alt+click")},
        {Editor::tr("Context menu"), canvas, Editor::tr("Right click, Menu")},
        {Editor::tr("Nudge"), canvas, Editor::tr("Arrows")},
        {Editor::tr("Nudge by a grid cell"), canvas, Editor::tr("Shift+arrows")},
        {Editor::tr("Suspend snapping"), canvas, Editor::tr("Hold Ctrl")},
        {Editor::tr("Keep to 15° steps, or draw a square"), canvas, Editor::tr("Hold Shift")},
        {Editor::tr("Cancel a drag or an outline"), canvas, Editor::tr("Esc")},
        {Editor::tr("Close a polygon"), canvas, Editor::tr("Enter, Double-click")},
        {Editor::tr("Take back a polygon's last vertex"), canvas, Editor::tr("Backspace")},
        {Editor::tr("Insert a vertex"), canvas, Editor::tr("Double-click an edge")},
        {Editor::tr("Back to the canvas"), Editor::tr("Panels"), Editor::tr("Esc")},
        {Editor::tr("Rename a zone"), Editor::tr("Zones"), Editor::tr("F2")},
    };
}

void showShortcuts(Editor& editor) {
    std::vector<SearchRow> rows = gestureRows();
    forEachCommand(*editor.window.menuBar(), {}, [&](QAction& /*action*/, SearchRow row) {
        if (!row.keys.isEmpty()) {
            rows.push_back(std::move(row));
        }
    });
    SearchDialog(Editor::tr("Shortcuts"), Editor::tr("Search by action or key"), std::move(rows), {}, &editor.window)
        .ask();
}

} // namespace

void addSearchCommands(Editor& editor) {
    QMenu& menu = editor.commands.menu("help");
    editor.commands.add(menu, {"palette", Editor::tr("&Command Palette…"), {}, {"Ctrl+Shift+P"}},
                        [&editor] { showPalette(editor); });
    editor.commands.add(menu, {"shortcuts", Editor::tr("&Shortcuts"), {}, {"F1"}},
                        [&editor] { showShortcuts(editor); });
    menu.addSeparator();
}

} // namespace zonesmith
