#pragma once

#include "zonesmith/geometry/shape.h"

namespace zonesmith {

/// One exact polygon, with its holes, for each group of non-zero cells that are joined by their sides.
/// `mask` holds `width` by `height` cells, row by row, and cell (x, y) covers x to x + 1 and y to y + 1.
/// Only corners are vertices. Every shape is usable, and all but rectangles are marked split.
[[nodiscard]] std::vector<Shape> outlinesOfCells(std::span<const std::uint8_t> mask, int width, int height);

} // namespace zonesmith
