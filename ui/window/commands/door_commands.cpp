#include "command_sets.h"
#include "conventions_dialog.h"
#include "door_linker.h"
#include "door_trail.h"
#include "editor.h"
#include "level_doors.h"
#include "world_cover.h"
#include "world_view.h"

#include <QMainWindow>
#include <QMenu>

namespace zonesmith {
namespace {

/// Of the selected door, if there is one.
const LevelDoors::Exit* selectedExit(Editor& editor) {
    const Selection& selection = editor.selection();
    if (selection.zones.size() + selection.probes.size() != 1) {
        return nullptr;
    }
    const bool isMarker = selection.zones.empty();
    return editor.document().doors().exitOf({isMarker, (isMarker ? selection.probes : selection.zones).front()});
}

void editDoorConventions(Editor& editor) {
    if (editor.project.isOpen() && editor.project.awaitReport()) {
        const LevelDoors::Exit* exit = selectedExit(editor);
        const std::size_t first = exit && exit->link ? exit->link->convention.value_or(0) : 0;
        ConventionsDialog(editor.project, first, &editor.window).exec();
    }
}

void addWorldCommand(Editor& editor) {
    auto* cover = new WorldCover(editor);
    QObject::connect(&cover->view(), &WorldView::conventionsRequested, cover,
                     [&editor] { editDoorConventions(editor); });
    editor.commands.add(editor.commands.menu("project"),
                        {"showWorld",
                         Editor::tr("&World"),
                         "world",
                         {"F4"},
                         [&editor] { return editor.project.isOpen(); },
                         [cover] { return cover->isShown(); }},
                        [cover] { cover->isShown() ? cover->hide() : cover->show(); });
}

} // namespace

void addDoorCommands(Editor& editor) {
    Commands& commands = editor.commands;
    commands.menu("project").addSeparator();
    addWorldCommand(editor);
    auto* trail = new DoorTrail(editor);
    auto* linker = new DoorLinker(editor, *trail);
    QMenu& menu = *commands.menu("zone").addMenu(Editor::tr("D&oor"));
    const auto oneZone = [&editor] { return editor.selection().zones.size() == 1; };
    commands.add(menu, {"searchDestination", Editor::tr("&Search for Destination…"), "search", {}, oneZone},
                 [linker] { linker->search(); });
    commands.add(menu, {"pickDestination", Editor::tr("&Pick Destination…"), {}, {}, oneZone},
                 [linker] { linker->pick(); });
    commands.add(
        menu,
        {"makeWayBack", Editor::tr("Make &Way Back"), {}, {}, [&editor] { return selectedExit(editor) != nullptr; }},
        [linker] { linker->makeWayBack(); });
    menu.addSeparator();
    commands.add(
        menu,
        {"followDoor", Editor::tr("&Follow Door"), {}, {"D"}, [&editor] { return !shownWorld(editor.workspace); }},
        [trail] { trail->follow(); });
    commands.add(
        menu, {"goBack", Editor::tr("Go &Back"), {}, {"Shift+D", "Alt+Left"}, [trail] { return trail->canGoBack(); }},
        [trail] { trail->goBack(); });
    commands.add(
        commands.menu("project"),
        {"doorConventions", Editor::tr("Door &Conventions…"), {}, {}, [&editor] { return editor.project.isOpen(); }},
        [&editor] { editDoorConventions(editor); });

    QObject::connect(&editor.workspace, &Workspace::added, linker, [&editor, linker](LevelView& view) {
        LevelDoors& doors = view.document().doors();
        doors.follow(editor.project);
        QObject::connect(&doors, &LevelDoors::requested, linker, [&editor](LevelDoors::Request request) {
            // In the order of the requests.
            static constexpr std::array ids{"searchDestination", "pickDestination", "followDoor", "makeWayBack",
                                            "doorConventions"};
            editor.commands.refresh();
            editor.commands[ids.at(static_cast<std::size_t>(request))].trigger();
        });
    });
}

} // namespace zonesmith
