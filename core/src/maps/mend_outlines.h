#pragma once

#include "zonesmith/maps/map.h"

namespace zonesmith {

/// A polygon with no area becomes a line, and one that touches itself without crossing the area that it means.
void mendOutlines(MapLayer& layer);

} // namespace zonesmith
