#pragma once

#include "zonesmith/base/progress.h"

#include <QString>

#include <chrono>

class QWidget;

namespace zonesmith {

/// Runs `work` on another thread and waits for it, after `patience` behind a modal progress bar with Cancel.
///
/// Returns false when the work stopped for Cancel, or for lack of memory, which it tells the user. Throws what else the
/// work throws. The window takes no input meanwhile but still paints, so `work` may read the level, and must change
/// nothing that the window uses. Its `reportProgress` goes to the same bar.
[[nodiscard]] bool runWithProgress(QWidget* parent, const QString& title,
                                   const std::function<void(const Progress&)>& work,
                                   std::chrono::milliseconds patience = std::chrono::milliseconds(500));

} // namespace zonesmith
