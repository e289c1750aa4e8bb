#include "command_sets.h"
#include "scatter_dialog.h"
#include "zonesmith/authoring/edits/probe_edits.h"

namespace zonesmith {

void addProbeCommands(Editor& editor) {
    const auto anyProbe = [&editor] { return !editor.selection().probes.empty(); };
    editor.commands.add(editor.commands.menu("test"),
                        {"expectThis", Editor::tr("&Expect This"), "check", {"E"}, anyProbe}, [&editor] {
                            Document& document = editor.document();
                            document.edit(Editor::tr("Expect This"), [&](Edit& edit) {
                                for (const Slot probe : document.selection().probes) {
                                    edits::expectCurrentAnswer(edit, document.index(), probe);
                                }
                            });
                        });
    editor.commands.add(editor.commands.menu("test"), {"scatter", Editor::tr("&Scatter Sample Points…"), "scatter"},
                        [&editor] { ScatterDialog(editor.document(), &editor.window).ask(); });
}

} // namespace zonesmith
