#include "command_sets.h"
#include "new_zones.h"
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
    const auto anyThatIs = [&editor](bool marker) {
        return [&editor, marker] {
            return std::ranges::any_of(editor.selection().probes, [&](Slot probe) {
                return editor.document().level().probes[probe].isMarker == marker;
            });
        };
    };
    editor.commands.add(editor.commands.menu("test"),
                        {"makeMarker", Editor::tr("Make Mar&ker"), "marker", {}, anyThatIs(false)},
                        [&editor] { makeSelectionMarkers(editor.document()); });
    editor.commands.add(editor.commands.menu("test"),
                        {"makeProbe", Editor::tr("Make Pr&obe"), "probe", {}, anyThatIs(true)},
                        [&editor] { makeSelectionProbes(editor.document()); });
    editor.commands.add(editor.commands.menu("test"), {"scatter", Editor::tr("&Scatter Sample Points…"), "scatter"},
                        [&editor] {
                            auto* dialog = new ScatterDialog(editor.document(), &editor.workspace.current());
                            dialog->setAttribute(Qt::WA_DeleteOnClose);
                            dialog->ask();
                            if (!dialog->isVisible()) {
                                delete dialog;
                            }
                        });
}

} // namespace zonesmith
