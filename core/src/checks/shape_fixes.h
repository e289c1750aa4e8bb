#pragma once

#include "zonesmith/checks/problem.h"
#include "zonesmith/geometry/convexity.h"

// The fixes that several checks offer. Each mends the problem's first zone.

namespace zonesmith::checks {

extern const Fix replaceWithHull;
extern const Fix removeTheVertex;
extern const Fix deleteZone;

/// A vertex at the fault whose removal alone leaves the shape sound.
[[nodiscard]] std::optional<std::size_t> vertexToRemove(const Shape& shape, const Convexity& found, double precision);

} // namespace zonesmith::checks
