#include "command_sets.h"

namespace zonesmith {

void addToolCommands(Editor& editor) {
    Commands& commands = editor.commands;
    QMenu& menu = commands.menu("tools");
    for (const ToolKind& kind : toolKinds()) {
        const auto inHand = [&editor, id = kind.id] { return editor.workspace.toolId() == id; };
        commands.add(menu, {"tool." + kind.id, kind.text, kind.id, {kind.key}, {}, inHand},
                     [&editor, id = kind.id] { editor.workspace.takeTool(id); });
    }
    menu.addSeparator();
    commands.addSwitch(menu, {"snapToGrid", Editor::tr("Snap to &Grid"), "snap-grid", {"Ctrl+Shift+G"}},
                       editor.preferences, options::snapToGrid);
    commands.addSwitch(menu, {"snapToVertices", Editor::tr("Snap to &Vertices"), "snap-vertex"}, editor.preferences,
                       options::snapToVertices);
    commands.addSwitch(menu, {"snapToEdges", Editor::tr("Snap to &Edges and Midpoints")}, editor.preferences,
                       options::snapToEdges);
    commands.addSwitch(menu, {"keepSeams", Editor::tr("Move &Shared Vertices Together")}, editor.preferences,
                       options::keepSeams);
    commands.addSwitch(menu, {"keepConvex", Editor::tr("Keep &Convex"), "keep-convex"}, editor.preferences,
                       options::keepConvex);
}

} // namespace zonesmith
