#include "command_sets.h"
#include "selection_edits.h"

namespace zonesmith {
namespace {

using edits::Axis;
using edits::Transform;

void addTurnCommands(Editor& editor, QMenu& menu) {
    const auto add = [&](Command command, const std::function<Transform(Vec2)>& about) {
        command.enabled = [&editor] { return !editor.selection().empty(); };
        editor.commands.add(menu, command, [&editor, about, action = command.text] {
            Document& document = editor.document();
            document.cancelPreview();
            document.edit(action, transforming(document.selection(), about(document.selectionBounds().center())));
        });
    };
    add({"flipHorizontal", Editor::tr("Flip Horizontally"), "flip-horizontal", {"X"}},
        [](Vec2 center) { return Transform::scaling(center, {-1, 1}); });
    add({"flipVertical", Editor::tr("Flip Vertically"), "flip-vertical", {"Y"}},
        [](Vec2 center) { return Transform::scaling(center, {1, -1}); });
    add({"rotateClockwise", Editor::tr("Turn Right"), "rotate", {"Z"}},
        [](Vec2 center) { return Transform::rotation(center, 90); });
    add({"rotateAnticlockwise", Editor::tr("Turn Left"), {}, {"Shift+Z"}},
        [](Vec2 center) { return Transform::rotation(center, -90); });
}

void addAlignCommands(Editor& editor, QMenu& menu) {
    const auto add = [&](const QString& id, const QString& text, std::size_t leastZones, auto arrange) {
        editor.commands.add(
            menu,
            {.id = id,
             .text = text,
             .enabled = [&editor, leastZones] { return editor.selection().zones.size() >= leastZones; }},
            [&editor, text, arrange] {
                editor.document().edit(text, [&](Edit& edit) { arrange(edit, editor.selection().zones); });
            });
    };
    const auto aligning = [](Axis axis, double share) {
        return [=](Edit& edit, std::span<const Slot> zones) { edits::align(edit, zones, axis, share); };
    };
    const auto distributing = [](Axis axis) {
        return [=](Edit& edit, std::span<const Slot> zones) { edits::distribute(edit, zones, axis); };
    };
    add("alignLeft", Editor::tr("Align Left Edges"), 2, aligning(Axis::X, 0));
    add("alignCenter", Editor::tr("Align Centres"), 2, aligning(Axis::X, 0.5));
    add("alignRight", Editor::tr("Align Right Edges"), 2, aligning(Axis::X, 1));
    menu.addSeparator();
    add("alignTop", Editor::tr("Align Top Edges"), 2, aligning(Axis::Y, 0));
    add("alignMiddle", Editor::tr("Align Middles"), 2, aligning(Axis::Y, 0.5));
    add("alignBottom", Editor::tr("Align Bottom Edges"), 2, aligning(Axis::Y, 1));
    menu.addSeparator();
    add("distributeHorizontally", Editor::tr("Distribute Horizontally"), 3, distributing(Axis::X));
    add("distributeVertically", Editor::tr("Distribute Vertically"), 3, distributing(Axis::Y));
}

} // namespace

void addArrangeCommands(Editor& editor) {
    QMenu& menu = editor.commands.menu("edit");
    menu.addSeparator();
    addTurnCommands(editor, menu);
    addAlignCommands(editor, *menu.addMenu(Editor::tr("Ali&gn")));
}

} // namespace zonesmith
