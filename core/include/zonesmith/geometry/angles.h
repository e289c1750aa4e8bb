#pragma once

#include "zonesmith/base/vec2.h"

// Maths libraries differ in the last bit, which would make one edit save differently on two systems. These use plain
// arithmetic alone, and nearly always give the double nearest to the truth.

namespace zonesmith {

/// The cosine and the sine.
[[nodiscard]] Vec2 directionAt(double radians);

/// From -pi to pi, like `atan2(y, x)`.
[[nodiscard]] double angleOf(Vec2 direction);

} // namespace zonesmith
