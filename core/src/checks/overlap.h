#pragma once

#include "zonesmith/checks/problem.h"

// What the checks of neighbours share. Shapes must be usable.

namespace zonesmith::checks {

/// The widest crack or overlap that rounding alone leaves along a slanted edge.
[[nodiscard]] inline double roundingSlack(const Settings& settings) { return 1.5 * settings.precision; }

/// The same along an upright or level edge, where both sides round alike, so that a coarse precision excuses no step.
[[nodiscard]] inline double uprightSlack(const Settings& settings) {
    constexpr double digitsLostInMaps = 0.0015;
    return std::min(roundingSlack(settings), std::max(settings.precision / 2, digitsLostInMaps));
}

/// Its width or height is negative where the boxes are apart.
[[nodiscard]] inline Box commonBoxOf(const Box& a, const Box& b) {
    return {{std::max(a.min.x, b.min.x), std::max(a.min.y, b.min.y)},
            {std::min(a.max.x, b.max.x), std::min(a.max.y, b.max.y)}};
}

/// Whether some of the polygon is wider than `width`.
[[nodiscard]] bool isWiderThan(const Shape& polygon, double width);

/// Where two shapes overlap by more than rounding explains: polygons, or a circle of no radius where one is a circle.
[[nodiscard]] std::vector<Shape> overlapOf(const Shape& a, const Shape& b, const Settings& settings);

/// The outlines of polygons, and the centres of circles.
[[nodiscard]] std::vector<Mark> marksAround(std::span<const Shape> places);

/// Whether `layer-overlap` speaks for the overlaps on a layer.
[[nodiscard]] bool forbidsOverlap(const Settings& settings, std::string_view layer);

/// Whether the zones of a layer that overlap must differ in priority.
[[nodiscard]] bool forbidsTies(const Settings& settings, std::string_view layer);

/// Whether two zones cover the same points and tell a game the same.
[[nodiscard]] bool areCopies(const Zone& a, const Zone& b);

} // namespace zonesmith::checks
