#include "vector_layout.h"

#include "numbers.h"
#include "vectors.h"

#include <algorithm>

namespace zonesmith::points {
namespace {

bool isAllWords(const Row& row) {
    return std::ranges::none_of(row.cells, [](std::string_view cell) { return numberIn(cell) || looseVectorIn(cell); });
}

/// As when spaces are tried on a file whose separator is the comma.
bool cutsBrackets(const Row& row) {
    return std::ranges::any_of(row.cells, [](std::string_view cell) {
        return std::ranges::count(cell, '(') != std::ranges::count(cell, ')');
    });
}

bool namesPosition(const Row& row) {
    return std::ranges::any_of(row.cells, [](std::string_view cell) { return claimToPosition(cell) >= Claim::Good; });
}

/// The row of titles above `data`. One that names a position beats a later one, which may hold units.
std::optional<Row> titlesAbove(const std::vector<Row>& rows, const Row& data, char separator) {
    std::optional<Row> titles;
    for (Row row : rows) {
        if (row.line == data.line) {
            break;
        }
        if (Row bare; row.isComment) {
            if (!RowReader(row.comment, separator).next(bare) || bare.cells.size() != data.cells.size() ||
                !namesPosition(bare)) {
                continue;
            }
            row.cells = bare.cells;
        }
        // Spaces would make a header of any sentence.
        const bool fits = separator != ' ' || row.cells.size() == data.cells.size() || namesPosition(row);
        if (row.cells.size() > 1 && fits && isAllWords(row) &&
            (!titles || namesPosition(row) || !namesPosition(*titles))) {
            titles = row;
        }
    }
    return titles;
}

std::optional<Layout> titledVectorLayout(const Row& titles, const Row& data, char separator) {
    Layout layout{.separator = separator, .header = titles.cells, .headerLine = titles.line, .namesAxes = true};
    layout.firstLine = titles.line + 1;
    std::optional<Columns> best;
    for (std::size_t column = 0; column < titles.cells.size(); ++column) {
        const Claim claim = claimToPosition(titles.cells[column]);
        const std::string_view cell = data.cell(column);
        const bool isVector = claim >= Claim::Good ? looseVectorIn(cell).has_value() : vectorIn(cell).has_value();
        if (!isVector || (best && claim < best->claim)) {
            continue;
        }
        if (best && claim == best->claim) {
            best->rival = column;
        } else {
            best = Columns{.x = column, .y = column, .name = nameColumn(titles.cells), .claim = claim};
        }
    }
    if (!best) {
        return std::nullopt;
    }
    layout.columns = *best;
    layout.columns.isVector = true;
    if (best->claim == Claim::None) {
        layout.doubt = "no column is named as a position; name one position, or two x and y";
    }
    return layout;
}

Layout untitledVectorLayout(const std::vector<Row>& rows, const Row& data, char separator) {
    const auto isNumber = [](std::string_view cell) { return numberIn(cell).has_value(); };
    const auto vector =
        std::ranges::find_if(data.cells, [](std::string_view cell) { return vectorIn(cell).has_value(); });
    const auto column = static_cast<std::size_t>(vector - data.cells.begin());
    Layout layout{.separator = separator, .columns = {.x = column, .y = column, .isVector = true}};
    if (column == 1 && !isNumber(data.cell(0))) {
        layout.columns.name = 0;
    }
    // A row that starts with a number is no title, but one whose point is missing.
    layout.firstLine = std::ranges::find_if(rows, [&](const Row& row) {
                           return row.line == data.line || (!row.isComment && isNumber(row.cell(0)));
                       })->line;
    if (column > 1 && isNumber(data.cell(0)) && isNumber(data.cell(1))) {
        layout.headerLine = data.line;
        layout.doubt = "the point could be the first two numbers or the vector; add a header that names a position, "
                       "or x and y";
    }
    return layout;
}

} // namespace

std::optional<Layout> vectorLayout(const std::vector<Row>& rows, char separator) {
    const auto isData = [](const Row& row) { return !row.isComment && row.cells.size() > 1 && !isAllWords(row); };
    for (const Row& row : rows) {
        const auto isVector = [](std::string_view cell) { return looseVectorIn(cell).has_value(); };
        if (!isData(row) || std::ranges::none_of(row.cells, isVector)) {
            continue;
        }
        if (const std::optional<Row> titles = titlesAbove(rows, row, separator)) {
            if (std::optional<Layout> layout = titledVectorLayout(*titles, row, separator)) {
                return layout;
            }
        } else if (row.vectors > 0 && !cutsBrackets(row)) {
            return untitledVectorLayout(rows, row, separator);
        }
    }
    return std::nullopt;
}

} // namespace zonesmith::points
