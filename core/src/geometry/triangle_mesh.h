#pragma once

#include "zonesmith/geometry/shape.h"

namespace zonesmith {

/// Triangles of positive area. Triangle t has the sides 3t, 3t + 1 and 3t + 2, each named by where it starts.
struct TriangleMesh {
    static constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

    std::vector<Vec2> points;
    std::vector<std::size_t> starts; ///< By side: a place in `points`.
    std::vector<std::size_t> twins;  ///< By side: the same edge in the neighbouring triangle, or `none`.

    [[nodiscard]] static std::size_t next(std::size_t side) { return side % 3 == 2 ? side - 2 : side + 1; }
    [[nodiscard]] static std::size_t previous(std::size_t side) { return side % 3 == 0 ? side + 2 : side - 1; }
    [[nodiscard]] Vec2 startOf(std::size_t side) const { return points[starts[side]]; }
};

/// Tiles a usable shape exactly, on its corners and the points where its rings meet, avoiding needles.
[[nodiscard]] TriangleMesh meshOf(const Shape& shape);

} // namespace zonesmith
