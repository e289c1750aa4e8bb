#pragma once

#include "editor.h"

// Which levels the open project lists, and where its game starts. Each change is saved at once.
namespace zonesmith {

/// Saves the current level, asking where if it must, and has it inherit from the project.
void addLevelToProject(Editor& editor);
/// After a question. No file is deleted.
void removeLevelFromProject(Editor& editor, std::size_t level);

[[nodiscard]] bool isStartLevel(const Project& project, std::size_t level);
void toggleStartLevel(Editor& editor, std::size_t level);

} // namespace zonesmith
