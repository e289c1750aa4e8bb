#include "zonesmith/format/point_list.h"

#include "zonesmith/format/files.h"

#include <algorithm>
#include <charconv>
#include <limits>
#include <optional>

namespace zonesmith {
namespace {

std::string_view withoutPadding(std::string_view text, std::string_view padding) {
    text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
    return text.substr(0, text.find_last_not_of(padding) + 1);
}

/// A spreadsheet's error, such as #N/A or #DIV/0!, is not one: skipping its row would shift every later answer.
bool isCommentRow(std::string_view row) {
    row = withoutPadding(row, " \t");
    const std::string_view word = row.substr(0, row.find_first_of(" \t,;"));
    return word.starts_with('#') && word != "#N/A" && !word.ends_with('!') && !word.ends_with('?');
}

class PointListReader {
public:
    explicit PointListReader(const std::filesystem::path& origin) : origin_(&origin) {}

    std::vector<Vec2> read(std::string_view text) {
        std::vector<Vec2> points;
        while (!text.empty()) {
            const std::string_view row = takeRow(text);
            if (withoutPadding(row, " \t,;\x1a").empty() || isCommentRow(row)) {
                continue;
            }
            const bool isFirst = separator_ == 0;
            if (isFirst) {
                separator_ = separatorOf(row);
            }
            splitCells(row);
            if (!isFirst || !readHeader()) {
                points.push_back({coordinate(xColumn_, "x"), coordinate(yColumn_, "y")});
            }
        }
        return points;
    }

private:
    std::string_view takeRow(std::string_view& text) {
        const auto end = std::ranges::find_if(text, [](char letter) { return letter == '\r' || letter == '\n'; });
        const std::string_view row(text.begin(), end);
        text.remove_prefix(row.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
        ++line_;
        return row;
    }

    static char separatorOf(std::string_view row) {
        row = withoutPadding(row, " \t");
        // A comma beside a tab only pads; between digits it may be a decimal comma.
        if (row.find(",\t") != std::string_view::npos) {
            return ',';
        }
        for (const char separator : {';', '\t', ','}) {
            if (row.find(separator) != std::string_view::npos) {
                return separator;
            }
        }
        return ' ';
    }

    void splitCells(std::string_view row) {
        cells_.clear();
        bool isQuoted = false;
        std::size_t start = 0;
        for (std::size_t i = 0; i <= row.size(); ++i) {
            if (i < row.size() && row[i] == '"') {
                isQuoted = !isQuoted;
            } else if (i == row.size() ||
                       (!isQuoted && (row[i] == separator_ || (separator_ == ' ' && row[i] == '\t')))) {
                const std::string_view cell = withoutPadding(row.substr(start, i - start), " \t\"");
                if (separator_ != ' ' || !cell.empty()) {
                    cells_.push_back(cell);
                }
                start = i + 1;
            }
        }
    }

    bool readHeader() {
        const auto columnNamed = [&](std::string_view lower, std::string_view upper) {
            const auto cell = std::ranges::find_if(cells_, [&](auto name) { return name == lower || name == upper; });
            return static_cast<std::size_t>(cell - cells_.begin());
        };
        const std::size_t x = columnNamed("x", "X");
        const std::size_t y = columnNamed("y", "Y");
        if (x < cells_.size() && y < cells_.size()) {
            xColumn_ = x;
            yColumn_ = y;
            return true;
        }
        if (std::ranges::any_of(cells_, [&](std::string_view cell) { return numberIn(cell).has_value(); })) {
            return false;
        }
        if (cells_.size() != 2) {
            fail("expected two numbers, or a header with columns named x and y");
        }
        return true;
    }

    [[nodiscard]] std::optional<double> numberIn(std::string_view cell) const {
        std::string digits(cell.substr(cell.starts_with('+') ? 1 : 0));
        if (separator_ == ';' || separator_ == '\t') {
            std::ranges::replace(digits, ',', '.');
        }
        double value = 0;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
        if (error == std::errc::invalid_argument || end != digits.data() + digits.size()) {
            return std::nullopt;
        }
        if (error == std::errc::result_out_of_range) {
            const bool isTiny = digits.find('-', 1) != std::string::npos;
            return isTiny ? 0 : std::numeric_limits<double>::infinity();
        }
        return flushTiny(value);
    }

    [[nodiscard]] double coordinate(std::size_t column, const char* name) const {
        if (column >= cells_.size() || cells_[column].empty()) {
            fail(std::string(name) + " is missing");
        }
        const std::string_view cell = cells_[column];
        const std::optional<double> value = numberIn(cell);
        if (!value) {
            constexpr std::size_t longestShown = 40;
            fail(name + (cell.size() > longestShown ? std::string(" is not a number")
                                                    : " is \"" + std::string(cell) + "\", which is not a number"));
        }
        return *value;
    }

    [[noreturn]] void fail(std::string_view cause) const {
        throw FileError(*origin_, "line " + std::to_string(line_), cause);
    }

    const std::filesystem::path* origin_;
    std::size_t line_ = 0;
    char separator_ = 0; ///< Set by the first row.
    std::size_t xColumn_ = 0;
    std::size_t yColumn_ = 1;
    std::vector<std::string_view> cells_;
};

} // namespace

std::vector<Vec2> parsePointList(std::string_view text, const std::filesystem::path& origin) {
    return PointListReader(origin).read(text);
}

std::vector<Vec2> loadPointList(const std::filesystem::path& file) { return parsePointList(readTextFile(file), file); }

} // namespace zonesmith
