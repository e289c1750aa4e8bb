#pragma once

#include "editor.h"

namespace zonesmith {

/// Selects what is under the pointer, unless it is selected already, and pops up what can be done with it.
void showCanvasMenu(Editor& editor, const ToolInput& input, QPoint globalPosition);

} // namespace zonesmith
