#pragma once

#include "document.h"

namespace zonesmith {

/// Removes the selected vertices if there are any, and otherwise the selected zones and probes.
void deleteSelection(Document& document);

} // namespace zonesmith
