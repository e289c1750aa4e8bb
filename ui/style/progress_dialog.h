#pragma once

#include "zonesmith/progress.h"

#include <QString>

class QWidget;

namespace zonesmith {

/// Runs `work` on another thread and waits for it, after half a second behind a modal progress bar with Cancel.
///
/// Returns false when the work stopped for Cancel, and throws what else the work throws. The window takes no input
/// meanwhile but still paints, so `work` may read the level, and must change nothing that the window uses.
[[nodiscard]] bool runWithProgress(QWidget* parent, const QString& title,
                                   const std::function<void(const Progress&)>& work);

} // namespace zonesmith
