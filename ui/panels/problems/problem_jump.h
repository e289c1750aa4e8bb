#pragma once

#include "document.h"
#include "zonesmith/project/game.h"

namespace zonesmith {

/// Selects what is at fault in one of the document's problems, and brings it into view.
void jumpTo(Document& document, const Problem& problem);

/// Where the door of one of the document's problems leads, if the open project knows.
[[nodiscard]] std::optional<Spot> otherEndOf(const Document& document, const Problem& problem);

} // namespace zonesmith
