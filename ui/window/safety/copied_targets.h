#pragma once

#include "workspace.h"

// A copy of a level has the original's export targets, and would write over its exports. Both throw Cancelled.

namespace zonesmith {

/// Asks what becomes of the targets in a save under another name. Empty when they stay.
[[nodiscard]] Document::Adapting askAboutTargets(Document& document, const QString& path, QWidget* parent);

/// For a copy made outside the editor: asks, once, about targets that a level nearby writes too.
void settleCopiedTargets(Document& document, Workspace& workspace);

} // namespace zonesmith
