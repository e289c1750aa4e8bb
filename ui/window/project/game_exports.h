#pragma once

#include "editor.h"

namespace zonesmith {

/// Runs every level's targets, with open levels as they are in their tabs. A game that has none is asked for one.
void exportAll(Editor& editor);

void editProjectTargets(Editor& editor);

} // namespace zonesmith
