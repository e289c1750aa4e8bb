#pragma once

#include "editor.h"

// Opening and closing a project and its levels. Each function says why when it fails, and returns whether it went
// through.
namespace zonesmith {

/// Ties the window's project to its tabs. Call before the first is added.
void connectProject(Editor& editor);

/// In place of the open one, whose levels are closed.
bool openProject(Editor& editor, const QString& path);
/// With its levels.
bool closeProject(Editor& editor);

/// Brings a level of the open project to the front. Null if it can't be opened.
Document* openProjectLevel(Editor& editor, std::size_t level);

/// Opens the level that the project has over this map. False if it has none.
bool openLevelOverMap(Editor& editor, const QString& map);

bool editProjectOrTell(Editor& editor, const std::function<void(Project&)>& editing);

/// Runs `work`, and shows a FileError that it throws under `failure`.
bool tryOrTell(Editor& editor, const QString& failure, const std::function<void()>& work);

} // namespace zonesmith
