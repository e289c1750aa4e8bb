#include "command_sets.h"

#include "conversions.h"
#include "game_cures.h"
#include "game_exports.h"
#include "game_imports.h"
#include "levels_panel.h"
#include "project_files.h"
#include "project_levels.h"
#include "rules_dialog.h"
#include "shared_map_rules.h"

#include <QMenu>

namespace zonesmith {
namespace {

void shareRulesOfCurrentMap(Editor& editor) {
    if (tryOrTell(editor, Editor::tr("The project was not changed."), [&] { shareMapRules(editor.document()); })) {
        Q_EMIT editor.project.notice(
            Editor::tr("Every level has these rules now. Import All takes what they make of the maps' objects."));
    }
}

void addLevelMenuItems(Editor& editor, QMenu& menu, std::size_t level) {
    QAction* start = menu.addAction(Editor::tr("The Game Can &Start Here"), &editor.window,
                                    [&editor, level] { toggleStartLevel(editor, level); });
    start->setCheckable(true);
    start->setChecked(isStartLevel(editor.project.project(), level));
    menu.addAction(Editor::tr("Re&move from Project…"), &editor.window,
                   [&editor, level] { removeLevelFromProject(editor, level); });
}

void addThisLevelCommands(Editor& editor, QMenu& menu) {
    Commands& commands = editor.commands;
    const auto level = [&editor] { return editor.project.levelOf(editor.document()); };
    const auto isListed = [level] { return level().has_value(); };
    commands.add(menu,
                 {.id = "addToProject",
                  .text = Editor::tr("&Add This Level"),
                  .enabled = [&editor, level] { return editor.project.isOpen() && !level(); }},
                 [&editor] { addLevelToProject(editor); });
    commands.add(menu, {.id = "removeFromProject", .text = Editor::tr("Re&move This Level…"), .enabled = isListed},
                 [&editor, level] { removeLevelFromProject(editor, *level()); });
    commands.add(menu,
                 {.id = "startHere",
                  .text = Editor::tr("The Game Can &Start in This Level"),
                  .enabled = isListed,
                  .checked = [&editor, level] { return level() && isStartLevel(editor.project.project(), *level()); }},
                 [&editor, level] { toggleStartLevel(editor, *level()); });
    commands.add(
        menu,
        {.id = "shareMapRules",
         .text = Editor::tr("S&hare This Level's Map Rules"),
         .enabled = [&editor, level] { return level() && hasOwnMapRules(editor.document().level().settings); }},
        [&editor] { shareRulesOfCurrentMap(editor); });
}

} // namespace

void addProjectCommands(Editor& editor) {
    Commands& commands = editor.commands;
    QMenu& menu = commands.menu("project");
    const auto isOpen = [&editor] { return editor.project.isOpen(); };
    commands.add(menu, {"importAll", Editor::tr("&Import All"), "map", {"Ctrl+Shift+R"}, isOpen},
                 [&editor] { importAll(editor); });
    commands.add(menu, {"exportAll", Editor::tr("&Export All"), "export", {"Ctrl+Shift+X"}, isOpen},
                 [&editor] { exportAll(editor); });
    menu.addSeparator();
    commands.add(menu, {"exportTargetsOfProject", Editor::tr("Project E&xport Targets…"), {}, {}, isOpen},
                 [&editor] { editProjectTargets(editor); });
    commands.add(menu, {"projectRules", Editor::tr("Project R&ules…"), {}, {}, isOpen},
                 [&editor] { RulesDialog(editor.project, &editor.window).exec(); });
    menu.addSeparator();
    addThisLevelCommands(editor, menu);

    QObject::connect(&editor.docks.levels(), &LevelsPanel::menuRequested, &editor.workspace,
                     [&editor](QMenu& ofLevel, std::size_t level) { addLevelMenuItems(editor, ofLevel, level); });
    editor.docks.gameProblems().setCures([&editor](const GameProblem& found) { return curesFor(editor, found); });
    QObject::connect(&editor.docks.gameProblems(), &GameProblemsPanel::jumpRequested, &editor.workspace,
                     [&editor](const GameProblem& found) { jumpToGameProblem(editor, found); });
}

} // namespace zonesmith
