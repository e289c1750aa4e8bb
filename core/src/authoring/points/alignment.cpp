#include "alignment.h"

#include "numbers.h"
#include "vectors.h"

#include <algorithm>

namespace zonesmith::points {
namespace {

bool isNumeric(std::string_view cell) { return numberIn(cell) || vectorIn(cell); }

/// A separator inside a cell, or a column with no title, pushes the cells after it along.
bool mayBePushed(const Row& row, const Layout& layout, std::size_t lastUsed) {
    const Columns& columns = layout.columns;
    const std::size_t last = std::max(columns.x, columns.y);
    if (lastUsed > last + 1) {
        return true;
    }
    if (columns.isVector) {
        return row.vectors != 1 && last > 0;
    }
    if (!layout.namesAxes) {
        return isNumeric(row.cell(last + 1));
    }
    if (last > 1 || mayBeSplitAt(row, columns.x) || mayBeSplitAt(row, columns.y)) {
        return true;
    }
    const bool isSplitText = layout.hasFullRow && !isNumeric(row.cell(layout.header.size() - 1));
    return isNumeric(row.cell(last + 1)) && !isSplitText;
}

/// People leave off an empty remark, but a number that is missing could be any of the row's.
bool mayBePulled(const Row& row, const Layout& layout, std::size_t lastUsed) {
    const Columns& columns = layout.columns;
    if (!layout.namesAxes || lastUsed <= 1) {
        return false;
    }
    if (columns.isVector && row.vectors == 1 && lastUsed == columns.x && layout.vectorsPerRow == 1) {
        return false;
    }
    // A vector may have been meant to fill several titles.
    const bool mayFillMore = !columns.isVector && row.vectors > 0;
    return layout.separator == ' ' || mayFillMore || row.width < layout.leastWidth;
}

} // namespace

void spreadVectors(Row& row, const Layout& layout) {
    if (row.vectors == 0) {
        return;
    }
    const bool isWholeRow = row.cells.size() == 1 && !layout.columns.isVector;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        const std::size_t titled = column < layout.axisRuns.size() ? layout.axisRuns[column] : 0;
        const std::optional<VectorCell> vector = isWholeRow || titled > 0 ? vectorIn(row.cells[column]) : std::nullopt;
        if (!vector) {
            continue;
        }
        // Unity prints a z that a header of x and y has no title for.
        const bool hasSpareZ = titled == 2 && vector->size == 3 && axisEnding(layout.header[column]) == 'x' &&
                               axisEnding(layout.header[column + 1]) == 'y' &&
                               (!isWholeRow || layout.header.size() == 2);
        const auto components = vector->components().first(hasSpareZ ? 2 : vector->size);
        row.cells[column] = components.front();
        row.cells.insert(row.cells.begin() + static_cast<std::ptrdiff_t>(column) + 1, components.begin() + 1,
                         components.end());
        row.width += components.size() - 1;
        --row.vectors;
    }
}

std::array<std::string_view, 2> pointCellsOf(const Row& row, const Columns& columns) {
    if (!columns.isVector) {
        return {row.cell(columns.x), row.cell(columns.y)};
    }
    const std::optional<VectorCell> vector = looseVectorIn(row.cell(columns.x));
    if (!vector || !vector->isPosition()) {
        return {};
    }
    return {vector->slots[0], vector->slots[1]};
}

bool holdsPoint(const Row& row, const Layout& layout) {
    Row spread = row;
    spreadVectors(spread, layout);
    const auto [x, y] = pointCellsOf(spread, layout.columns);
    return !row.isComment && numberIn(x) && numberIn(y);
}

bool mayBeSplitAt(const Row& row, std::size_t column) {
    const std::string_view whole = row.cell(column);
    const std::string_view fraction = row.cell(column + 1);
    return !whole.empty() && !fraction.empty() && whole.data() + whole.size() + 1 == fraction.data() &&
           *(fraction.data() - 1) == ',' &&
           std::ranges::all_of(whole.substr(whole.starts_with('-') ? 1 : 0), isDigit) &&
           std::ranges::all_of(fraction, isDigit);
}

bool mayBeShifted(const Row& row, const Layout& layout, std::size_t lastUsed) {
    if (layout.header.empty()) {
        return false;
    }
    if (row.cells.size() > layout.header.size()) {
        return mayBePushed(row, layout, lastUsed);
    }
    return row.width < layout.header.size() && mayBePulled(row, layout, lastUsed);
}

} // namespace zonesmith::points
