#pragma once

#include "editor.h"
#include "game_problems_panel.h"

namespace zonesmith {

/// Opens the level of one of the open game's problems, and shows what is at fault.
void jumpToGameProblem(Editor& editor, const GameProblem& found);

/// What can be done about it, the best first.
[[nodiscard]] std::vector<Cure> curesFor(Editor& editor, const GameProblem& found);

} // namespace zonesmith
