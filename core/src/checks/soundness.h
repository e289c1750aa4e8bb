#pragma once

#include "zonesmith/geometry/convexity.h"

namespace zonesmith::checks {

/// Whether the shape has none of the three shape errors.
[[nodiscard]] inline bool isSound(const Shape& shape, Verdict verdict, double precision) {
    return verdict == Verdict::Convex ||
           (verdict == Verdict::Concave && (shape.split || hasOnlyRoundingDents(shape, precision)));
}

} // namespace zonesmith::checks
