#pragma once

#include "zonesmith/geometry/predicates.h"

namespace zonesmith {

/// Calls `visit(index, previous, vertex, next)` in ring order, once for each run of equal vertices, at its first.
template <class Visit> void forEachDistinctVertex(std::span<const Vec2> ring, Visit visit) {
    const std::size_t count = ring.size();
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 previous = ring[i == 0 ? count - 1 : i - 1];
        if (previous == ring[i]) {
            continue;
        }
        std::size_t next = i;
        while (ring[next] == ring[i]) {
            next = next + 1 == count ? 0 : next + 1;
        }
        visit(i, previous, ring[i], ring[next]);
    }
}

/// A ring that does not intersect itself, less its repeated vertices and straight runs.
[[nodiscard]] inline Ring cornersOf(std::span<const Vec2> ring) {
    Ring corners;
    corners.reserve(ring.size());
    forEachDistinctVertex(ring, [&](std::size_t, Vec2 previous, Vec2 vertex, Vec2 next) {
        if (orientation(previous, vertex, next) != 0) {
            corners.push_back(vertex);
        }
    });
    return corners;
}

} // namespace zonesmith
