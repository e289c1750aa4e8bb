#pragma once

#include "commands.h"
#include "docks.h"
#include "level_files.h"
#include "project_session.h"

#include <QMainWindow>

namespace zonesmith {

/// What one main window holds, for its commands to work with.
struct Editor {
    Q_DECLARE_TR_FUNCTIONS(Editor)

public:
    explicit Editor(QMainWindow& mainWindow)
        : window(mainWindow), workspace(preferences), commands(window), files(workspace),
          docks(window, workspace, project, preferences) {}

    QMainWindow& window;
    Preferences preferences;
    ProjectSession project; ///< It outlives the levels, which point to it.
    Workspace workspace;
    Commands commands;
    LevelFiles files;
    Docks docks;

    [[nodiscard]] Document& document() const { return workspace.document(); }
    [[nodiscard]] Canvas& canvas() const { return workspace.canvas(); }
    [[nodiscard]] const Selection& selection() const { return document().selection(); }
};

} // namespace zonesmith
