#pragma once

#include "sieve.h"

#include <vector>

namespace zonesmith::point_index {

/// Equal steps along one axis. The first and the last go on for ever.
struct Steps {
    double start = 0;
    double perPixel = 0;
    double last = 0; ///< A whole number.

    [[nodiscard]] std::uint32_t count() const { return static_cast<std::uint32_t>(last) + 1; }
    /// Never falls as `value` grows, however it rounds. So a box's corners bound the steps of all its points.
    [[nodiscard]] std::uint32_t at(double value) const {
        const double place = (value - start) * perPixel;
        const double above = place > 0 ? place : 0;
        return static_cast<std::uint32_t>(static_cast<std::int32_t>(above < last ? above : last));
    }
    /// Where a step begins, to within `slack()`.
    [[nodiscard]] double border(std::uint32_t step) const { return start + step / perPixel; }
    [[nodiscard]] double slack() const { return 1e-14 * (std::abs(start) + (last + 1) / perPixel); }
};

struct Grid {
    Steps across;
    Steps down;
    std::uint32_t columns = 1;
    std::uint32_t firstCell = 0;

    [[nodiscard]] std::uint32_t cellAt(Vec2 point) const {
        return firstCell + down.at(point.y) * columns + across.at(point.x);
    }
};

/// What the grids need to know of a piece, beside its sieve.
struct Footprint {
    Box bounds;
    double area = 0;
};

/// Lists the pieces that may hold a point, in ascending order: one even grid, with finer ones in its crowded cells.
/// The cells are as small as a fixed allowance of memory for each piece permits.
struct Grids {
    /// A longer list may stand for a finer grid. It then begins with `finerMark` plus that grid's number.
    static constexpr std::uint32_t shortList = 8;
    static constexpr std::uint32_t finerMark = 1U << 31;

    Grid top;
    std::vector<Grid> finer;
    std::vector<std::uint32_t> starts; ///< Where each cell's list begins, and the one before it ends.
    std::vector<std::uint32_t> lists;  ///< Padded, so that `shortList` numbers can be read from any start.

    Grids() = default;
    Grids(std::span<const Sieve> sieves, std::span<const Footprint> footprints, double cellsAPiece);

    [[nodiscard]] std::span<const std::uint32_t> listOf(std::uint32_t cell) const {
        return {lists.data() + starts[cell], starts[cell + 1] - starts[cell]};
    }
    [[nodiscard]] std::span<const std::uint32_t> piecesAt(Vec2 point) const {
        std::span<const std::uint32_t> list = listOf(top.cellAt(point));
        while (list.size() > shortList && list[0] >= finerMark) {
            list = listOf(finer[list[0] - finerMark].cellAt(point));
        }
        return list;
    }
};

} // namespace zonesmith::point_index
