#include "command_sets.h"
#include "types_dialog.h"

namespace zonesmith {

void addTypeCommands(Editor& editor) {
    editor.commands.add(editor.commands.menu("zone"), {"editTypes", Editor::tr("T&ypes…"), "tag"},
                        [&editor] { TypesDialog(editor.document(), &editor.window).exec(); });
}

} // namespace zonesmith
