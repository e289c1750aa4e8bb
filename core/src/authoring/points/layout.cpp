#include "layout.h"

#include "numbers.h"

#include <algorithm>
#include <array>

namespace zonesmith::points {
namespace {

bool holdsPoint(const Row& row, const Columns& columns) {
    return !row.isComment && numberIn(row.cell(columns.x)) && numberIn(row.cell(columns.y));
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

/// The cells of a row, were it the header of rows that are `width` wide.
std::vector<std::string_view> titlesIn(const Row& row, char separator, std::size_t width) {
    Row titles = row;
    // Logs often keep their header in a comment.
    if (Row bare; row.isComment && RowReader(row.comment, separator).next(bare) && bare.cells.size() == width) {
        titles = bare;
    }
    if (separator == ' ') {
        std::erase_if(titles.cells,
                      [](std::string_view cell) { return cell.starts_with('(') || cell.starts_with('['); });
    }
    return row.isComment && titles.cells.size() != width ? std::vector<std::string_view>() : titles.cells;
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
        return !row.isComment &&
               std::ranges::count_if(row.cells, [](auto cell) { return numberIn(cell).has_value(); }) > 1;
    });
    std::optional<Layout> layout;
    for (const Row& row : rows) {
        if (holdsPoint(row, layout ? layout->columns : Columns())) {
            break;
        }
        const auto titles = titlesIn(row, separator, data == rows.end() ? 0 : data->cells.size());
        const bool mayReplace = !layout || (!row.isComment && titles != layout->header);
        if (const std::optional<Columns> columns = columnsNamedBy(titles); columns && mayReplace) {
            layout = Layout{separator, *columns, titles, row.line, true, row.line + 1};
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

Layout unnamedLayout(const std::vector<Row>& rows, char separator) {
    Layout layout{separator};
    // Empty columns do not count, and one column of text before two of numbers holds names.
    const std::array<std::size_t, 3> filled = firstFilledColumns(rows);
    const Columns plain{filled[0], filled[1]};
    const Columns labelled{filled[1], filled[2], filled[0]};
    const auto isLabelled = [&](const Row& row) {
        return row.cells.size() == labelled.y + 1 && holdsPoint(row, labelled);
    };
    const bool hasLabels = std::ranges::none_of(rows, [&](const Row& row) { return holdsPoint(row, plain); }) &&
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
        const std::optional<Layout> named = namedLayout(rows, separator);
        const Layout layout = named ? *named : unnamedLayout(rows, separator);
        const auto count = [&](auto test) { return std::ranges::count_if(rows, test); };
        // When no separator finds a point, one that at least splits the rows gives the better message.
        const std::ptrdiff_t score = 4 * count([&](const Row& row) { return holdsPoint(row, layout.columns); }) +
                                     (named ? 2 : 0) +
                                     (count([](const Row& row) { return !row.isComment && row.cells.size() > 1; }) > 0);
        if (score > bestScore) {
            best = layout;
            bestScore = score;
        }
    }
    best.firstLine = std::max(best.firstLine, firstLine);
    return best;
}

} // namespace zonesmith::points
