#pragma once

#include "zonesmith/geometry/shape.h"
#include "zonesmith/model/level_index.h"
#include "zonesmith/model/settings.h"

namespace zonesmith::checks {

/// Where an edge of one shape faces an edge of another.
struct Stretch {
    std::size_t edgeOfA = 0;
    std::size_t edgeOfB = 0;
    Segment onA;
    Segment onB;          ///< Straight across from `onA`.
    double widthFrom = 0; ///< Positive for a gap, negative for an overlap.
    double widthTo = 0;

    [[nodiscard]] double gap() const { return std::max({widthFrom, widthTo, 0.0}); }
    [[nodiscard]] double overlap() const { return -std::min({widthFrom, widthTo, 0.0}); }
    [[nodiscard]] double width() const { return std::max(gap(), overlap()); }
    [[nodiscard]] double extent() const { return distance(onA.from, onA.to); }
};

/// The stretches along which two usable shapes run within the seam width of each other, but do not meet.
/// Leaves out near misses at a corner, and the tips of openings that go on widening.
[[nodiscard]] std::vector<Stretch> looseStretches(const Shape& a, const Shape& b, const Settings& settings);
/// The same for two zones, at the cost of only the edges where they meet.
[[nodiscard]] std::vector<Stretch> looseStretches(const LevelIndex& index, Slot a, Slot b);

/// The parts of the stretches that are gaps, as convex polygons.
[[nodiscard]] std::vector<Shape> gapsAlong(std::span<const Stretch> stretches);

} // namespace zonesmith::checks
