#pragma once

#include "document.h"
#include "zonesmith/authoring/shaping/outcome.h"

namespace zonesmith {

using Shaping = std::function<shaping::Outcome(Edit&)>;

/// Why nothing changed, as plain text. Empty after a success.
[[nodiscard]] QString refusalText(const Level& level, const shaping::Outcome& outcome);

/// One undo step that selects its results, or a notice that says why there is none.
void applyShaping(Document& document, const QString& action, const Shaping& operation);

} // namespace zonesmith
