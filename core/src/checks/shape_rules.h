#pragma once

#include "zonesmith/checks/problem.h"
#include "zonesmith/geometry/convexity.h"

// One rule for each faulty verdict. `found` is the judgement of the zone's shape.

namespace zonesmith::checks {

/// Whether the shape has none of the three shape errors.
[[nodiscard]] bool isSound(const Shape& shape, Verdict verdict, double precision);

[[nodiscard]] Problem concaveProblem(const Level& level, Slot slot, const Convexity& found);
[[nodiscard]] Problem selfIntersectingProblem(const Level& level, Slot slot, const Convexity& found);
[[nodiscard]] Problem degenerateProblem(const Level& level, Slot slot);

} // namespace zonesmith::checks
