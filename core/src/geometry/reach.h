#pragma once

#include "zonesmith/geometry/sweep.h"

// Distances compared with a limit. Every decision is exact.

namespace zonesmith {

/// The sum of two radii, kept apart so that it is not rounded.
struct Reach {
    double first = 0;
    double second = 0;

    [[nodiscard]] double rounded() const { return first + second; }
};

[[nodiscard]] bool isWithin(Reach reach, Vec2 a, Vec2 b);
[[nodiscard]] bool isWithin(Reach reach, const Segment& segment, Vec2 point);

/// The part of `step` that is within reach of `point`. There must be one, and `step` must have a length.
[[nodiscard]] Stretch stretchWithin(Reach reach, const Segment& step, Vec2 point);

} // namespace zonesmith
