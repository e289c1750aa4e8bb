#include "command_sets.h"

#include "project_files.h"
#include "refactoring_commands.h"

namespace zonesmith {

void addAllCommands(Editor& editor) {
    addFileCommands(editor);
    addMapCommands(editor);
    addExportCommands(editor);
    addEditCommands(editor);
    addArrangeCommands(editor);
    addViewCommands(editor);
    addToolCommands(editor);
    addZoneCommands(editor);
    addShapingCommands(editor);
    addTypeCommands(editor);
    addProbeCommands(editor);
    addPointCommands(editor);
    addWalkCommands(editor);
    addRuleCommands(editor);
    addPlayCommands(editor);
    addProjectCommands(editor);
    addRefactoringCommands(editor);
    addDoorCommands(editor);
    addTabCommands(editor);
    addSearchCommands(editor);
    addHelpCommands(editor);

    QMenu& file = editor.commands.menu("file");
    file.addSeparator();
    editor.commands.add(file, {"close", Editor::tr("&Close"), {}, {"Ctrl+W"}}, [&editor] {
        if (editor.workspace.isEmpty() && editor.project.isOpen()) {
            closeProject(editor);
        } else {
            editor.files.close(editor.workspace.current());
        }
    });
    editor.commands.add(file,
                        {.id = "closeProject",
                         .text = Editor::tr("Close &Project"),
                         .enabled = [&editor] { return editor.project.isOpen(); }},
                        [&editor] { closeProject(editor); });
    editor.commands.add(file, {"quit", Editor::tr("&Quit"), {}, {"Ctrl+Q"}}, [&editor] { editor.window.close(); })
        .setMenuRole(QAction::QuitRole);
}

} // namespace zonesmith
