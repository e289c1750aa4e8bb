#pragma once

#include "zonesmith/base/vec2.h"

namespace zonesmith::checks {

[[nodiscard]] inline double throughFloat(double value) {
    // GCC 12's vectoriser can drop a pair of conversions to float and back.
    const volatile auto narrow = static_cast<float>(value);
    return narrow;
}

/// As an engine with 32-bit coordinates holds it.
[[nodiscard]] inline Vec2 throughFloat(Vec2 point) { return {throughFloat(point.x), throughFloat(point.y)}; }

} // namespace zonesmith::checks
