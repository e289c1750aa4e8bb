#pragma once

#include "level_view.h"

namespace zonesmith {

/// Restores the camera and grid that this file last had, and stores them when its tab closes.
/// They are kept in the user's settings, for the latest hundred files.
void rememberView(LevelView& view);

} // namespace zonesmith
