#pragma once

#include "editor.h"
#include "search_dialog.h"

namespace zonesmith {

void addRefactoringCommands(Editor& editor);

/// For the command palette: the first zones and markers of other levels that match the filter, and the way to all.
[[nodiscard]] std::vector<SearchRow> rowsFromAllLevels(Editor& editor, const QString& query);

} // namespace zonesmith
