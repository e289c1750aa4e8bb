#pragma once

#include "zonesmith/geometry/shape.h"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

// Exact arithmetic has no room for the likes of FLT_MAX, so a figure that goes so far is cut down to its part among
// the zones. Only the places of the cuts are rounded. All values must be finite.

namespace zonesmith {

/// No zone reaches this far along an axis, even with a body's radius and margin added.
inline constexpr double pastEveryZone = 0x1p33;

struct NearSegment {
    Segment segment;  ///< In range.
    double start = 0; ///< Its ends, as fractions of the whole.
    double end = 1;

    [[nodiscard]] double fractionOfWhole(double t) const { return std::min(start + t * (end - start), 1.0); }
};

/// All of `whole` that is nearer than `reach` to the origin along both axes, and perhaps more. None if it has no
/// length.
[[nodiscard]] std::optional<NearSegment> nearSegmentOf(const Segment& whole, double reach = pastEveryZone);

/// A square that covers as much of any zone as a circle does whose centre is out of range. `radius` may be infinite.
[[nodiscard]] std::array<Vec2, 4> squareForFarCircle(Vec2 center, double radius);

/// `overlapsPolygon` for an outline that need not be in range.
[[nodiscard]] bool overlapsFarPolygon(const Shape& shape, std::span<const Vec2> outline);

} // namespace zonesmith
