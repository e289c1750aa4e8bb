#pragma once

#include "editor.h"

namespace zonesmith {

/// Fills the menus. Each set below has a file of its own.
void addAllCommands(Editor& editor);

void addFileCommands(Editor& editor);
void addMapCommands(Editor& editor);
void addExportCommands(Editor& editor);
void addEditCommands(Editor& editor);
void addArrangeCommands(Editor& editor);
void addViewCommands(Editor& editor);
void addToolCommands(Editor& editor);
void addZoneCommands(Editor& editor);
void addShapingCommands(Editor& editor);
void addTypeCommands(Editor& editor);
void addProbeCommands(Editor& editor);
void addPointCommands(Editor& editor);
void addWalkCommands(Editor& editor);
void addRuleCommands(Editor& editor);
void addPlayCommands(Editor& editor);
void addProjectCommands(Editor& editor);
void addDoorCommands(Editor& editor);
void addTabCommands(Editor& editor);
void addSearchCommands(Editor& editor);
void addHelpCommands(Editor& editor);

} // namespace zonesmith
