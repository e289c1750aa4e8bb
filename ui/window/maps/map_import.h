#pragma once

#include "document.h"
#include "zonesmith/maps/import.h"

class QWidget;

namespace zonesmith {

/// Throws FileError or Cancelled.
[[nodiscard]] Map readMapAsLongWork(const MapSource& source);

/// "2 added, 0 updated, 1 removed."
[[nodiscard]] QString changesText(const ImportSummary& summary);

using Importing = std::function<ImportSummary(Edit&)>;

/// One undo step, if `approve` agrees to what it would do. Returns whether it was made. Throws std::runtime_error.
bool importInto(Document& document, const Importing& importing,
                const std::function<bool(const ImportSummary&)>& approve);

/// Imports the level's own map again, and asks before it removes anything. Says why when it can't.
void importAgain(Document& document, QWidget* parent);
/// The same unasked, but only if there is nothing to ask.
void importAgainIfHarmless(Document& document);

} // namespace zonesmith
