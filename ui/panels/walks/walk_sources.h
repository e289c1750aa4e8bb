#pragma once

#include "document.h"

class QWidget;

// Each asks for its source, adds a walk, and says why when it can't.

namespace zonesmith {

/// A walk for each body of the log.
void addWalkFromPointFile(Document& document, QWidget* parent);
/// From a polyline or path of the level's Tiled or LDtk map.
void addWalkFromMap(Document& document, QWidget* parent);

} // namespace zonesmith
