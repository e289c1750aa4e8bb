#include "layout.h"

#include "alignment.h"
#include "numbers.h"
#include "vector_layout.h"
#include "vectors.h"

#include <algorithm>
#include <array>

namespace zonesmith::points {
namespace {

Row withVectorsSpread(Row row, const Layout& layout) {
    spreadVectors(row, layout);
    return row;
}

/// Were each number of its vectors a cell.
std::size_t flatWidthOf(const Row& row) {
    std::size_t width = 0;
    for (const std::string_view cell : row.cells) {
        const std::optional<VectorCell> vector = vectorIn(cell);
        width += vector ? vector->size : 1;
    }
    return width;
}

std::vector<Row> firstRows(std::string_view text, char separator) {
    constexpr std::size_t mostRows = 100;
    constexpr std::size_t mostBytes = std::size_t{1} << 20;
    std::vector<Row> rows;
    std::size_t counted = 0;
    RowReader reader(text.substr(0, mostBytes), separator);
    for (Row row; counted < mostRows && reader.next(row);) {
        counted += row.isComment ? 0 : 1;
        rows.push_back(row);
    }
    return rows;
}

/// Rather than a point with a slip in it, which must not pass unnoticed.
bool isTitle(const Row& row, const Columns& columns, char separator) {
    const auto startsAsNumber = [](std::string_view cell) {
        const std::size_t first = cell.find_first_not_of("+-.([\"");
        return first != std::string_view::npos && isDigit(cell[first]);
    };
    const std::string_view x = row.cell(columns.x);
    const std::string_view y = row.cell(columns.y);
    const bool isWord = x.size() > 3 || (x.size() == 3 && x.find_first_of("0123456789/") == std::string_view::npos);
    if (separator == ' ' && !startsAsNumber(x) && !numberIn(x) &&
        (row.cells.size() > 2 || !startsAsNumber(y) || isWord)) {
        return true;
    }
    return !numberIn(x) && !numberIn(y) && !(startsAsNumber(x) && startsAsNumber(y));
}

/// The cells of a row, were it the header of rows like `data`.
std::vector<std::string_view> titlesIn(const Row& row, char separator, const Row& data) {
    const auto fits = [&](const Row& header) {
        return header.cells.size() == data.cells.size() || header.cells.size() == flatWidthOf(data);
    };
    Row titles = row;
    // Logs often keep their header in a comment.
    if (Row bare; row.isComment && RowReader(row.comment, separator).next(bare) && fits(bare)) {
        titles = bare;
    }
    if (separator == ' ') {
        std::erase_if(titles.cells,
                      [](std::string_view cell) { return cell.starts_with('(') || cell.starts_with('['); });
    }
    return row.isComment && !fits(titles) ? std::vector<std::string_view>() : titles.cells;
}

/// As under some headers: "s, px, px".
bool isUnitRow(const Row& row, const Columns& columns) {
    constexpr std::array<std::string_view, 10> units{"-",  "px", "pixel", "pixels", "m",
                                                     "cm", "mm", "unit",  "units",  "tiles"};
    const auto isUnit = [&](std::string_view cell) {
        if (cell.size() > 2 && (cell.starts_with('(') || cell.starts_with('['))) {
            cell = cell.substr(1, cell.size() - 2);
        }
        return std::ranges::find(units, lowerCase(cell)) != units.end();
    };
    return isUnit(row.cell(columns.x)) && isUnit(row.cell(columns.y)) &&
           std::ranges::none_of(row.cells, [](std::string_view cell) { return numberIn(cell).has_value(); });
}

std::optional<Layout> namedLayout(const std::vector<Row>& rows, char separator) {
    const auto data = std::ranges::find_if(rows, [](const Row& row) {
        return !row.isComment && (row.vectors > 0 || std::ranges::count_if(row.cells, [](auto cell) {
                                                         return numberIn(cell).has_value();
                                                     }) > 1);
    });
    std::optional<Layout> layout;
    for (const Row& row : rows) {
        if (holdsPoint(row, layout ? *layout : Layout())) {
            break;
        }
        const auto titles = titlesIn(row, separator, data == rows.end() ? Row() : *data);
        const bool mayReplace = !layout || (!row.isComment && titles != layout->header);
        if (const std::optional<Columns> columns = columnsNamedBy(titles); columns && mayReplace) {
            layout = Layout{separator, *columns, titles, row.line, true, row.line + 1};
            layout->axisRuns = axisRunsOf(titles);
        } else if (layout && row.line == layout->headerLine + 1 && isUnitRow(row, layout->columns)) {
            layout->firstLine = row.line + 1;
        }
    }
    return layout;
}

std::array<std::size_t, 3> firstFilledColumns(const std::vector<Row>& rows) {
    std::array<std::size_t, 3> filled{};
    std::size_t column = 0;
    const auto isGap = [&] {
        return std::ranges::any_of(rows, [&](const Row& row) { return column < row.cells.size(); }) &&
               std::ranges::all_of(rows, [&](const Row& row) { return row.isComment || row.cell(column).empty(); });
    };
    for (std::size_t& found : filled) {
        while (isGap()) {
            ++column;
        }
        found = column++;
    }
    return filled;
}

Layout unnamedLayout(std::vector<Row> rows, char separator) {
    Layout layout{separator};
    for (Row& row : rows) {
        spreadVectors(row, layout);
    }
    // Empty columns do not count, and one column of text before two of numbers holds names.
    const std::array<std::size_t, 3> filled = firstFilledColumns(rows);
    const Columns plain{filled[0], filled[1]};
    const Columns labelled{filled[1], filled[2], filled[0]};
    const auto isLabelled = [&](const Row& row) {
        return row.cells.size() == labelled.y + 1 && holdsPoint(row, {separator, labelled});
    };
    const bool hasLabels =
        std::ranges::none_of(rows, [&](const Row& row) { return holdsPoint(row, {separator, plain}); }) &&
        std::ranges::any_of(rows, isLabelled);
    layout.columns = hasLabels ? labelled : plain;

    const Row* title = nullptr;
    for (const Row& row : rows) {
        if (row.isComment) {
            continue;
        }
        if (!isTitle(row, layout.columns, separator)) {
            layout.firstLine = row.line;
            if (title && title->cells.size() > 1 && (separator != ' ' || title->cells.size() == row.cells.size())) {
                layout.header = title->cells;
                layout.headerLine = title->line;
            }
            break;
        }
        title = &row;
    }
    return layout;
}

std::ptrdiff_t pointsIn(const std::vector<Row>& rows, const Layout& layout) {
    return std::ranges::count_if(rows, [&](const Row& row) { return holdsPoint(row, layout); });
}

Layout layoutWith(const std::vector<Row>& rows, char separator) {
    const std::optional<Layout> named = namedLayout(rows, separator);
    std::optional<Layout> vector = vectorLayout(rows, separator);
    if (named && (!vector || named->columns.claim >= vector->columns.claim)) {
        return *named;
    }
    Layout unnamed = unnamedLayout(rows, separator);
    if (!vector || (!vector->namesAxes && pointsIn(rows, *vector) < pointsIn(rows, unnamed))) {
        return unnamed;
    }
    const auto first = std::ranges::find(rows, vector->firstLine, &Row::line);
    vector->firstLine += first != rows.end() && isUnitRow(*first, vector->columns) ? 1 : 0;
    return *vector;
}

/// Whether rows may end before this column: it holds words, or its title says that it would.
bool isRemarkColumn(const std::vector<Row>& data, std::size_t column, std::string_view title) {
    const auto isRemarkWord = [](std::string_view word) {
        return isAmong(word, {"note", "notes", "comment", "comments", "remark", "remarks", "name", "label", "event",
                              "action", "tag", "tags", "message", "info", "details", "description", "teleport"});
    };
    return std::ranges::any_of(wordsOf(title), isRemarkWord) || std::ranges::any_of(data, [&](const Row& row) {
               const std::string_view cell = row.cell(column);
               return !cell.empty() && !numberIn(cell) && !vectorIn(cell);
           });
}

void measureRows(const std::vector<Row>& rows, Layout& layout) {
    std::vector<Row> data;
    for (const Row& row : rows) {
        if (row.line >= layout.firstLine && holdsPoint(row, layout)) {
            data.push_back(withVectorsSpread(row, layout));
            layout.hasFullRow |= data.back().cells.size() == layout.header.size();
            layout.vectorsPerRow = std::max(layout.vectorsPerRow, data.back().vectors);
        }
    }
    std::size_t& width = layout.leastWidth;
    width = layout.header.size();
    while (width > 0 && isRemarkColumn(data, width - 1, layout.header[width - 1])) {
        --width;
    }
}

} // namespace

Layout layoutOf(std::string_view text) {
    std::string_view separators = ";\t,| ";
    std::size_t firstLine = 1;
    // Excel's way to state the separator.
    const std::string_view opening = text.substr(text.starts_with('"') ? 1 : 0, 5);
    if (opening.size() == 5 && lowerCase(opening).starts_with("sep=")) {
        separators = opening.substr(4);
        firstLine = 2;
    }
    Layout best;
    std::ptrdiff_t bestScore = -1;
    for (const char separator : separators) {
        std::vector<Row> rows = firstRows(text, separator);
        std::erase_if(rows, [&](const Row& row) { return row.line < firstLine; });
        Layout layout = layoutWith(rows, separator);
        measureRows(rows, layout);
        // When no separator finds a point, one that at least splits the rows gives the better message.
        const bool splits =
            std::ranges::any_of(rows, [](const Row& row) { return !row.isComment && row.cells.size() > 1; });
        const std::ptrdiff_t score = 4 * pointsIn(rows, layout) + (layout.namesAxes ? 2 : 0) + (splits ? 1 : 0);
        if (score > bestScore) {
            best = layout;
            bestScore = score;
        }
    }
    best.firstLine = std::max(best.firstLine, firstLine);
    return best;
}

} // namespace zonesmith::points
