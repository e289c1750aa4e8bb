#pragma once

#include "editor.h"

namespace zonesmith {

/// By its suffix.
[[nodiscard]] bool isPointFile(const QString& path);

/// Into the current level, as probes or as a heat map. Says why when the file can't be read.
void importPoints(Editor& editor, const QString& path);

} // namespace zonesmith
