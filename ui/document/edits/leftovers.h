#pragma once

#include "document.h"
#include "zonesmith/authoring/edits/removal.h"

namespace zonesmith {

/// Says in the status bar what became of the references to what was deleted, if there were any.
void tellOfLeftovers(Document& document, const edits::Leftovers& leftovers);

} // namespace zonesmith
