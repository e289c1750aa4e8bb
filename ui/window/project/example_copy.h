#pragma once

#include "editor.h"

namespace zonesmith {

/// Opens the user's own copy of an installed example's folder, which is made the first time.
void openExampleGame(Editor& editor, const QString& projectFile);

} // namespace zonesmith
