#pragma once

#include "zonesmith/routes/free_space.h"

#include <array>

namespace zonesmith::space {

enum Side : std::uint8_t { Left, Right, Top, Bottom };

/// For each side of a box, the cells that lie along it, in order.
using Rim = std::array<std::vector<std::uint32_t>, 4>;

/// One square of the space. It never changes, so spaces can share it.
struct Tile {
    Tile(const Box& box, std::vector<AreaPtr> itsAreas);

    [[nodiscard]] std::span<const std::uint32_t> neighboursOf(std::uint32_t cell) const {
        return std::span(neighbours).subspan(firstNeighbours[cell], firstNeighbours[cell + 1] - firstNeighbours[cell]);
    }

    std::vector<AreaPtr> areas;
    std::vector<Cell> cells;
    std::vector<std::uint32_t> parts; ///< By cell.
    std::vector<std::vector<Label>> labelsOfParts;
    std::vector<std::uint32_t> firstNeighbours;
    std::vector<std::uint32_t> neighbours;
    Rim rim;
};

/// A gap no wider than this, within `box`, is rounding.
[[nodiscard]] inline double hairIn(const Box& box) {
    return 1e-9 + 2e-15 * std::max({-box.min.x, -box.min.y, box.max.x, box.max.y});
}

/// From where to where a cell's side reaches, down or across.
[[nodiscard]] inline std::pair<double, double> reachOf(const Cell& cell, Side side) {
    if (side == Top || side == Bottom) {
        return {cell.left, cell.right};
    }
    return side == Left ? std::pair{cell.topLeft, cell.bottomLeft} : std::pair{cell.topRight, cell.bottomRight};
}

/// Calls `join(a, b)` where a cell of `first` shares more than a hair of its right or bottom `side` with one of
/// `second`.
template <class Join>
void joinAlong(Side side, std::span<const Cell> firstCells, std::span<const std::uint32_t> first,
               std::span<const Cell> secondCells, std::span<const std::uint32_t> second, double hair, Join join) {
    for (std::size_t i = 0, j = 0; i < first.size() && j < second.size();) {
        const auto a = reachOf(firstCells[first[i]], side);
        const auto b = reachOf(secondCells[second[j]], side == Right ? Left : Top);
        if (std::min(a.second, b.second) - std::max(a.first, b.first) > hair) {
            join(first[i], second[j]);
        }
        ++(a.second < b.second ? i : j);
    }
}

} // namespace zonesmith::space
