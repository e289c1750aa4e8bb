#pragma once

#include "zonesmith/model/change.h"

namespace zonesmith::edits {

/// Turns, scales or flips about `from`, and carries `from` to `to`.
struct Transform {
    Vec2 from;
    Vec2 to;
    Vec2 xAxis{1, 0};
    Vec2 yAxis{0, 1};

    [[nodiscard]] static Transform translation(Vec2 by) { return {.to = by}; }
    [[nodiscard]] static Transform scaling(Vec2 pivot, Vec2 factors) {
        return {pivot, pivot, {factors.x, 0}, {0, factors.y}};
    }
    /// Clockwise on screen. Quarter turns are exact.
    [[nodiscard]] static Transform rotation(Vec2 pivot, double degrees);

    /// Rounded to `precision`, except that a coordinate which stays, or lands on one of `to`, is that very number.
    [[nodiscard]] Vec2 map(Vec2 point, double precision) const;
};

/// A circle stays a circle. A rectangle becomes a polygon unless its sides stay level.
void transform(Shape& shape, const Transform& how, double precision);
void transform(Edit& edit, std::span<const Slot> zones, std::span<const Slot> probes, const Transform& how);

enum class Axis : std::uint8_t { X, Y };

/// Lines zones up within their joint bounds: at 0 on the left or top, at 0.5 in the middle, at 1 on the far side.
void align(Edit& edit, std::span<const Slot> zones, Axis axis, double share);

/// Makes the spaces between zones equal. The outermost two stay.
void distribute(Edit& edit, std::span<const Slot> zones, Axis axis);

} // namespace zonesmith::edits
