#pragma once

#include "editor.h"

namespace zonesmith {

/// Opens a level or a map, or gives the current level points, a backdrop or shared types. Says why when it can't.
/// Every way into the editor ends here: an argument, a drop, Open and Open Recent.
void takeFile(Editor& editor, const QString& path);

void chooseAndTakeFiles(Editor& editor, const QString& title, const QString& filter);

} // namespace zonesmith
