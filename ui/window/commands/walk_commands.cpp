#include "command_sets.h"
#include "walk_sources.h"

namespace zonesmith {

void addWalkCommands(Editor& editor) {
    QMenu& menu = editor.commands.menu("test");
    menu.addSeparator();
    editor.commands.add(menu, {"walkFromPoints", Editor::tr("&Walk from a Point File…"), "walk"},
                        [&editor] { addWalkFromPointFile(editor.document(), &editor.window); });
    const auto hasMap = [&editor] { return editor.document().level().settings.map.has_value(); };
    editor.commands.add(menu, {"walkFromMap", Editor::tr("Walk from the &Map…"), "map", {}, hasMap},
                        [&editor] { addWalkFromMap(editor.document(), &editor.window); });
}

} // namespace zonesmith
