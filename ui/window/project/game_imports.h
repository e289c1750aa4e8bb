#pragma once

#include "editor.h"
#include "zonesmith/project/game_import.h"

namespace zonesmith {

/// Imports every map of the open project, and takes in new and renamed ones. It asks before it removes anything.
void importAll(Editor& editor);

/// Long work. Throws FileError or Cancelled.
void writeImport(const GameImport& imported);

/// A line for each map that could not be taken.
[[nodiscard]] QStringList failuresOf(const GameImport& imported);
/// What was guessed, and which maps came, moved or went.
[[nodiscard]] QStringList sentencesOf(const GameImport& imported);

} // namespace zonesmith
