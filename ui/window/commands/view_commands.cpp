#include "command_sets.h"
#include "grid.h"
#include "number_prompt.h"
#include "theme.h"
#include "world_canvas.h"
#include "world_cover.h"

#include <QDockWidget>
#include <QSettings>

namespace zonesmith {
namespace {

void addZoomCommands(Editor& editor, QMenu& menu) {
    Commands& commands = editor.commands;
    const auto zoomBy = [&editor](double factor) {
        WorldCanvas* world = shownWorld(editor.workspace);
        world ? world->zoomBy(factor) : editor.canvas().zoomBy(factor);
    };
    commands.add(menu, {"zoomIn", Editor::tr("Zoom &In"), "zoom-in", {"Ctrl++", "Ctrl+=", "+"}},
                 [zoomBy] { zoomBy(1.5); });
    commands.add(menu, {"zoomOut", Editor::tr("Zoom &Out"), "zoom-out", {"Ctrl+-", "-"}},
                 [zoomBy] { zoomBy(1 / 1.5); });
    commands.add(menu, {"actualSize", Editor::tr("&Actual Size"), {}, {"Ctrl+0"}}, [&editor] {
        WorldCanvas* world = shownWorld(editor.workspace);
        world ? world->zoomBy(1 / world->camera().zoom) : editor.canvas().lookAt(editor.canvas().camera().center, 1);
    });
    commands.add(menu, {"zoomToFit", Editor::tr("Zoom to &Fit"), "zoom-fit", {"F", "Ctrl+/"}}, [&editor] {
        WorldCanvas* world = shownWorld(editor.workspace);
        world ? world->zoomToFit() : editor.canvas().zoomToFit();
    });
    commands.add(menu,
                 {"zoomToSelection",
                  Editor::tr("Zoom to &Selection"),
                  {},
                  {"Shift+F"},
                  [&editor] { return !editor.selection().empty(); }},
                 [&editor] { editor.canvas().zoomTo(editor.document().selectionBounds()); });
}

void askGridSize(Editor& editor) {
    Grid& grid = editor.document().grid();
    NumberPrompt prompt(Editor::tr("Grid Size"), &editor.window);
    const NumberField& width = prompt.addNumber(Editor::tr("Cell width"), grid.cell().x, 0.001, 1e6);
    const NumberField& height = prompt.addNumber(Editor::tr("Cell height"), grid.cell().y, 0.001, 1e6);
    if (prompt.exec() == QDialog::Accepted) {
        grid.setCell({width.value().value_or(grid.cell().x), height.value().value_or(grid.cell().y)});
    }
}

void addThemeCommands(Editor& editor, QMenu& menu) {
    // Kept here, since commands are asked after every edit and QSettings looks at the disk.
    const auto chosen =
        std::make_shared<Theme>(static_cast<Theme>(std::clamp(QSettings().value("theme").toInt(), 0, 2)));
    const auto add = [&](Theme theme, const QString& id, const QString& text) {
        editor.commands.add(menu, {.id = id, .text = text, .checked = [chosen, theme] { return *chosen == theme; }},
                            [chosen, theme] {
                                *chosen = theme;
                                QSettings().setValue("theme", static_cast<int>(theme));
                                applyTheme(theme);
                            });
    };
    add(Theme::System, "systemTheme", Editor::tr("&System Theme"));
    add(Theme::Light, "lightTheme", Editor::tr("&Light Theme"));
    add(Theme::Dark, "darkTheme", Editor::tr("&Dark Theme"));
    applyTheme(*chosen);
}

void addPanelCommands(Editor& editor, QMenu& menu) {
    int number = 0;
    for (const QDockWidget* dock : editor.docks.all()) {
        const QString id = dock->objectName();
        if (id == "search") {
            continue; // It has a command of its own.
        }
        // Ctrl+0 is Actual Size.
        const QStringList keys{++number < 10       ? QString("Ctrl+%1").arg(number)
                               : id == "mapLayers" ? "Ctrl+Shift+L"
                                                   : "Ctrl+Shift+M"};
        editor.commands.add(menu,
                            {"panel." + id,
                             Editor::tr("Go to %1").arg(dock->windowTitle()),
                             {},
                             keys,
                             [&editor, id] { return editor.docks.isAvailable(id); }},
                            [&editor, id] { editor.docks.reveal(id); });
    }
    editor.commands.add(menu, {"panel.canvas", Editor::tr("Go to Canvas"), {}, {"F6"}},
                        [&editor] { editor.canvas().setFocus(); });
    menu.addSeparator();
    editor.commands.add(menu, {"resetLayout", Editor::tr("&Reset Layout")}, [&editor] { editor.docks.resetLayout(); });
}

} // namespace

void addViewCommands(Editor& editor) {
    Commands& commands = editor.commands;
    Preferences& preferences = editor.preferences;
    QMenu& menu = commands.menu("view");
    addZoomCommands(editor, menu);
    menu.addSeparator();
    commands.addSwitch(menu, {"showBackdrop", Editor::tr("Show &Backdrop"), "backdrop", {"B"}}, preferences,
                       options::showBackdrop);
    commands.addSwitch(menu, {"showTerrain", Editor::tr("Show Te&rrain"), {}, {"Shift+B"}}, preferences,
                       options::showTerrain);
    commands.addSwitch(menu, {"showReach", Editor::tr("Show What the Player Can Reach"), {}, {"Shift+J"}}, preferences,
                       options::showReach);
    commands.addSwitch(menu, {"showJump", Editor::tr("Show the &Jump at the Pointer"), {}, {"J"}}, preferences,
                       options::showJump);
    commands.addSwitch(menu, {"showLabels", Editor::tr("Show &Names"), "tag"}, preferences, options::showLabels);
    commands.addSwitch(menu, {"showMinimap", Editor::tr("Show &Minimap"), {}, {"Shift+M"}}, preferences,
                       options::showMinimap);
    commands.addSwitch(menu, {"dimOtherLayers", Editor::tr("&Dim Other Layers"), {}, {"Shift+L"}}, preferences,
                       options::dimOtherLayers);
    commands.addSwitch(menu, {"showGrid", Editor::tr("Show &Grid"), "grid", {"Ctrl+G"}}, preferences,
                       options::showGrid);
    commands.add(menu, {"gridSize", Editor::tr("Grid Si&ze…")}, [&editor] { askGridSize(editor); });
    menu.addSeparator();
    addThemeCommands(editor, *menu.addMenu(Editor::tr("&Theme")));
    addPanelCommands(editor, *menu.addMenu(Editor::tr("&Panels")));
}

} // namespace zonesmith
