#pragma once

#include "document.h"

// Work that can take seconds. It says how far it is, and learns of Cancel, through `reportProgress`.

namespace zonesmith {

/// Returns false when `work` was given up.
using LongWorkRunner = std::function<bool(const QString& title, const std::function<void()>& work)>;

/// The window sets one that shows progress. Without one, work runs in place.
void setLongWorkRunner(LongWorkRunner runner);

/// `work` may run on another thread: it may read a level, and must change nothing that the window uses.
/// Returns false when it was given up, and throws what else it throws.
[[nodiscard]] bool runLongWork(const QString& title, const std::function<void()>& work);

/// Meanwhile the window paints and timers fire, and nothing may change a level.
[[nodiscard]] bool isLongWorkRunning();

/// Like `Document::edit` and `Document::preview`, but as long work. When given up, they change nothing.
[[nodiscard]] bool editAsLongWork(Document& document, const QString& action, const Document::Editing& editing);
[[nodiscard]] bool previewAsLongWork(Document& document, const QString& action, const Document::Editing& editing);

/// Like `Document::finishChecks`, but as long work.
[[nodiscard]] bool awaitChecks(Document& document);

/// Reads, indexes and checks a level as long work. Null when given up. Throws FileError.
[[nodiscard]] std::unique_ptr<Document> openDocument(const QString& path);

} // namespace zonesmith
