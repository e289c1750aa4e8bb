#pragma once

#include "zonesmith/project/renaming.h"

#include <QString>

#include <span>
#include <vector>

namespace zonesmith {

class Document;
class ProjectSession;

/// `game`, which lists the session's levels, with open levels and the shared types as they are in their tabs.
[[nodiscard]] Game withOpenLevels(const ProjectSession& session, Game game);

/// The open levels with unsaved edits. A rename saves them, so that no file is left with the old name.
[[nodiscard]] std::vector<Document*> unsavedLevels(const ProjectSession& session);

/// Long work. It reads the game anew, and writes all that changes or nothing. Open levels take it as an undo step.
/// Returns why it was refused, else nothing. Throws FileError or Cancelled.
[[nodiscard]] QString renameThroughGame(ProjectSession& session, std::span<const Rename> renames);

} // namespace zonesmith
