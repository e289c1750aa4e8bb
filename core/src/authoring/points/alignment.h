#pragma once

#include "layout.h"

#include <array>

// Which cell of a row stands under which title.
namespace zonesmith::points {

/// Gives each number of a vector a cell of its own, where the vector is the whole row or stands under titles such as
/// x and y. Any other vector stays one cell.
void spreadVectors(Row& row, const Layout& layout);

/// The texts of a spread row's x and y. Both are empty when a vector is wanted and none is there.
[[nodiscard]] std::array<std::string_view, 2> pointCellsOf(const Row& row, const Columns& columns);

/// Spreads the row first.
[[nodiscard]] bool holdsPoint(const Row& row, const Layout& layout);

/// Whether the cell and the next could be the halves of one number with a decimal comma.
[[nodiscard]] bool mayBeSplitAt(const Row& row, std::size_t column);

/// Whether a spread row disagrees with the header so that another column could be taken for x, y or `lastUsed`.
[[nodiscard]] bool mayBeShifted(const Row& row, const Layout& layout, std::size_t lastUsed);

} // namespace zonesmith::points
