#pragma once

#include "zonesmith/geometry/convexity.h"

namespace zonesmith {

/// Where a shape's rings cross, touch themselves, run along each other or are wrongly nested. Empty when nowhere.
[[nodiscard]] std::vector<Crossing> findCrossings(const Shape& shape);

} // namespace zonesmith
