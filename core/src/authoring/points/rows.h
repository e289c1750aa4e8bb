#pragma once

#include "zonesmith/base/letter_case.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace zonesmith::points {

[[nodiscard]] inline bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }
/// Without spaces, tabs and no-break spaces at either end.
[[nodiscard]] std::string_view trimmed(std::string_view text);
[[nodiscard]] inline bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}
/// With each doubled quote as one.
[[nodiscard]] std::string withSingleQuotes(std::string_view cell);

// For messages.
[[nodiscard]] std::string shownCell(std::string_view cell);
[[nodiscard]] inline std::string placeOfLine(std::size_t line) { return "line " + std::to_string(line); }

struct Row {
    std::size_t line = 0;
    std::vector<std::string_view> cells; ///< Without padding or quotes. The last is never empty.
    std::string_view comment;            ///< What follows the # or // that starts the row.
    bool isComment = false;
    std::size_t width = 0;      ///< Counts empty cells at the end too.
    std::size_t vectors = 0;    ///< Cells such as (1, 2).
    int tuples = 0;             ///< Bracketed groups of cells that are no vector, as in (door, 1, 2).
    std::size_t firstTuple = 0; ///< The column where the first of them opens.

    [[nodiscard]] std::string_view cell(std::size_t column) const {
        return column < cells.size() ? cells[column] : std::string_view();
    }
};

/// Splits text into rows of cells. A space as the separator stands for any run of spaces and tabs.
class RowReader {
public:
    RowReader(std::string_view text, char separator) : text_(text), separator_(separator) {}

    /// Passes over empty rows. Returns false at the end.
    bool next(Row& row);
    [[nodiscard]] std::size_t position() const { return at_; }

private:
    void readRow(Row& row);
    void skipPadding();
    [[nodiscard]] bool isCellEnd(std::size_t at) const;
    /// False when the quote does not close at the end of a cell, and so is ordinary text.
    bool readQuoted(std::string_view& cell);
    /// False unless the whole cell is a vector, or the title of one.
    bool readVector(std::string_view& cell);
    std::string_view readBare(Row& row);

    std::string_view text_;
    char separator_;
    std::size_t at_ = 0;
    std::size_t line_ = 1;
    char closer_ = 0; ///< Of the tuple that is open.
};

} // namespace zonesmith::points
