#pragma once

#include "editor.h"

namespace zonesmith {

/// Opens the project of a game's folder, or offers to make one.
void openFolder(Editor& editor, const QString& folder);
void chooseAndOpenFolder(Editor& editor);

} // namespace zonesmith
