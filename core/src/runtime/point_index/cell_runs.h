#pragma once

#include "grids.h"

namespace zonesmith::point_index {

/// Calls `visit(cell, count)` for the run of cells that a piece may reach in each row of a grid.
template <class Visit> void forEachCellRun(const Grid& grid, const Sieve& sieve, const Box& bounds, Visit visit) {
    const std::uint32_t left = grid.across.at(bounds.min.x);
    const std::uint32_t right = grid.across.at(bounds.max.x);
    const std::uint32_t top = grid.down.at(bounds.min.y);
    const std::uint32_t bottom = grid.down.at(bounds.max.y);
    const auto visitRow = [&](std::uint32_t row, std::uint32_t first, std::uint32_t last) {
        if (first <= last) {
            visit(grid.firstCell + row * grid.columns + first, last - first + 1);
        }
    };
    if (right - left < 2 || bottom - top < 2) {
        for (std::uint32_t row = top; row <= bottom; ++row) {
            visitRow(row, left, right);
        }
        return;
    }

    // Each half-plane limits how far left or right the piece reaches in a row. All is in the sieve's frame, where the
    // raised offsets leave ample room for the rounding of floats.
    constexpr std::uint32_t block = 8;
    const double slack = grid.down.slack();
    const double rowHeight = 1 / grid.down.perPixel;
    const double step = 1.0 / sieve.scale;
    const auto inFrame = [&](double y) { return static_cast<float>((y - sieve.origin.y) * sieve.scale); };
    for (std::uint32_t firstRow = top; firstRow <= bottom; firstRow += block) {
        const std::uint32_t rows = std::min(block, bottom - firstRow + 1);
        std::array<std::array<float, block>, 2> ends; // Each row's least y, then its greatest.
        for (std::uint32_t i = 0; i < block; ++i) {
            const double border = grid.down.start + (firstRow + i) * rowHeight;
            ends[0][i] = inFrame(border - slack);
            ends[1][i] = inFrame(border + rowHeight + slack);
        }
        if (firstRow == top) {
            ends[0][0] = inFrame(bounds.min.y);
        }
        if (firstRow + rows > bottom) {
            ends[1][rows - 1] = inFrame(bounds.max.y);
        }
        std::array<std::array<float, block>, 2> reach; // To the left, then to the right.
        reach[0].fill(0x1p15F);
        reach[1].fill(0x1p15F);
        for (std::size_t lane = 0; lane < Sieve::lanes; ++lane) {
            const float a = sieve.normals[2 * lane];
            const float b = sieve.normals[2 * lane + 1];
            const float c = 0x1p16F * static_cast<float>(sieve.offsets[lane]);
            const float perA = 1 / (std::abs(a) + 0x1p-30F);
            const std::array<float, block> y = ends[b > 0 ? 1 : 0];
            std::array<float, block>& side = reach[a < 0 ? 1 : 0];
            for (std::uint32_t i = 0; i < block; ++i) {
                const float limit = (b * y[i] + c) * perA;
                side[i] = limit < side[i] ? limit : side[i];
            }
        }
        for (std::uint32_t i = 0; i < rows; ++i) {
            visitRow(firstRow + i, std::max(left, grid.across.at(sieve.origin.x - reach[0][i] * step)),
                     std::min(right, grid.across.at(sieve.origin.x + reach[1][i] * step)));
        }
    }
}

} // namespace zonesmith::point_index
