#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace zonesmith::points {

[[nodiscard]] inline bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }
/// Without spaces, tabs and no-break spaces at either end.
[[nodiscard]] std::string_view trimmed(std::string_view text);
[[nodiscard]] std::string lowerCase(std::string_view text);

struct Row {
    std::size_t line = 0;
    std::vector<std::string_view> cells; ///< Without padding or quotes. The last is never empty.
    std::string_view comment;            ///< What follows the # or // that starts the row.
    bool isComment = false;
    int tuples = 0; ///< Bracketed groups of cells, as in (1, 2).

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
    std::string_view readBare(Row& row);

    std::string_view text_;
    char separator_;
    std::size_t at_ = 0;
    std::size_t line_ = 1;
    char closer_ = 0; ///< Of the tuple that is open.
};

} // namespace zonesmith::points
