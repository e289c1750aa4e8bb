#pragma once

#include "document.h"

namespace zonesmith {

/// Adds a zone as one undo step, named after its shape: "Rectangle 3".
void addZone(Document& document, Shape shape);

} // namespace zonesmith
