#pragma once

#include "zonesmith/base/progress.h"
#include "zonesmith/geometry/shape.h"

#include <optional>

namespace zonesmith::checks {

/// The shortest way across a usable shape's hull.
[[nodiscard]] Segment narrowestSpanOf(const Shape& shape);

/// The shortest way across an arm or a neck of a concave shape, if one is narrower than `width`. A corner or a bump
/// is no arm: the shape must go on for `reach`, and for twice the way across, on both sides.
[[nodiscard]] std::optional<Segment> findThinArm(const Shape& shape, double width, double reach,
                                                 const Progress& progress);

} // namespace zonesmith::checks
