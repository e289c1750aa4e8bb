#include "zonesmith/authoring/points/point_list.h"

#include "layout.h"
#include "numbers.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/limits.h"
#include "zonesmith/base/overload.h"

#include <algorithm>
#include <array>

namespace zonesmith {
namespace points {
namespace {

std::string shownCell(std::string_view cell) {
    constexpr std::size_t longestShown = 40;
    return cell.size() > longestShown ? "a long text" : '"' + std::string(cell) + '"';
}

std::string withSingleQuotes(std::string_view cell) {
    std::string text;
    for (std::size_t i = 0; i < cell.size(); i += cell.substr(i).starts_with("\"\"") ? 2 : 1) {
        text += cell[i];
    }
    return text;
}

bool isTotalRow(const Row& row) {
    constexpr std::array<std::string_view, 8> labels{"total", "totals",  "grand total", "subtotal",
                                                     "sum",   "average", "summe",       "gesamt"};
    std::string_view label = *std::ranges::find_if_not(row.cells, &std::string_view::empty);
    if (label.size() < 3 || isDigit(label.front())) {
        return false;
    }
    label.remove_suffix(label.ends_with(':') ? 1 : 0);
    return std::ranges::find(labels, lowerCase(label)) != labels.end();
}

/// Whether the cell and the next could be the halves of one number with a decimal comma.
bool mayBeSplitAt(const Row& row, std::size_t column) {
    const std::string_view whole = row.cell(column);
    const std::string_view fraction = row.cell(column + 1);
    return !whole.empty() && !fraction.empty() && whole.data() + whole.size() + 1 == fraction.data() &&
           std::ranges::all_of(whole.substr(whole.starts_with('-') ? 1 : 0), isDigit) &&
           std::ranges::all_of(fraction, isDigit);
}

class TableReader {
public:
    TableReader(std::string_view text, const std::filesystem::path& origin)
        : text_(text), origin_(&origin), layout_(layoutOf(text)) {}

    PointTable read(const Progress& progress, bool keepsNames) {
        constexpr std::size_t rowsPerReport = 4096;
        checkHeader();
        PointTable table;
        RowReader rows(text_, layout_.separator);
        const Columns& columns = layout_.columns;
        for (std::size_t count = 0; rows.next(row_); ++count) {
            if (count % rowsPerReport == 0) {
                progress.report(rows.position(), text_.size());
            }
            if (isSkipped()) {
                continue;
            }
            if (table.points.size() == maxPoints) {
                fail(row_.line, "more points than the limit of " + std::to_string(maxPoints));
            }
            table.points.push_back({coordinate(columns.x, "x"), coordinate(columns.y, "y")});
            checkWidth();
            if (keepsNames && columns.name) {
                table.names.push_back(withSingleQuotes(row_.cell(*columns.name)));
            }
        }
        checkNotation();
        return table;
    }

private:
    struct Sighting {
        std::size_t line = 0;
        std::string_view cell;
    };

    void checkHeader() const {
        const Columns& columns = layout_.columns;
        if (columns.rival) {
            fail(layout_.headerLine, "more than one pair of columns could be the point, such as " +
                                         shownCell(layout_.header[columns.x]) + " and " +
                                         shownCell(layout_.header[*columns.rival]) + "; name just one pair x and y");
        }
        if (!layout_.namesAxes && layout_.header.size() > columns.y + 1) {
            fail(layout_.headerLine, "expected two numbers, or a header with columns named x and y");
        }
    }

    [[nodiscard]] bool isSkipped() const {
        const Columns& columns = layout_.columns;
        if (row_.line < layout_.firstLine) {
            return true;
        }
        if (row_.isComment) {
            // A first cell such as #12 or #ff8800 starts no comment.
            return columns.x == 0 || columns.y == 0 || row_.comment.starts_with(' ') || row_.cell(0).starts_with('/') ||
                   !numberIn(row_.cell(columns.x)) || !numberIn(row_.cell(columns.y));
        }
        return isTotalRow(row_) || row_.cells == layout_.header;
    }

    double coordinate(std::size_t column, const char* axis) {
        const std::string_view cell = row_.cell(column);
        if (cell.empty()) {
            fail(row_.line, std::string(axis) + " is missing");
        }
        const std::optional<Number> number = numberIn(cell);
        if (!number) {
            fail(row_.line, std::string(axis) + " is " + shownCell(cell) + ", which is not a number");
        }
        if (Sighting& first = firstOf_[static_cast<std::size_t>(number->notation)]; first.line == 0) {
            first = {row_.line, cell};
        }
        return number->value;
    }

    /// A separator inside a cell shifts the cells after it.
    void checkWidth() {
        const Columns& columns = layout_.columns;
        const std::size_t width = row_.cells.size();
        const std::size_t last = std::max(columns.x, columns.y);
        const bool maySplit = layout_.separator == ',' && width > last + 1 &&
                              (mayBeSplitAt(row_, columns.x) || mayBeSplitAt(row_, columns.y));
        if (layout_.namesAxes) {
            const std::size_t expected = layout_.header.size();
            const bool hasGap = layout_.separator == ' ' && width < expected;
            if ((width > expected && maySplit) || ((width > expected || hasGap) && last > 1)) {
                fail(row_.line, "the row has " + std::to_string(width) + " cells and the header " +
                                    std::to_string(expected) + ", so x and y can't be told; quote any cell that " +
                                    "holds the separator");
            }
            return;
        }
        if (row_.tuples > 1) {
            fail(row_.line, "the row holds more than one point; put each on a line of its own");
        }
        const std::size_t before = std::exchange(lastWidth_, width);
        const bool isUneven = before != 0 && before != width;
        const bool bothSplit = mayBeSplitAt(row_, columns.x) && mayBeSplitAt(row_, columns.x + 2);
        const bool oneSplit = mayBeSplitAt(row_, columns.x) != mayBeSplitAt(row_, columns.y);
        if (maySplit && numberIn(row_.cell(last + 1))) {
            splitLine_ = splitLine_ == 0 ? row_.line : splitLine_;
            isSplitLikely_ |= bothSplit || !layout_.header.empty() ||
                              (oneSplit && row_.cell(last + 1).front() != '-' && !row_.cell(last).starts_with('-'));
        }
        isSplitLikely_ |= isUneven;
    }

    [[nodiscard]] bool saw(Notation notation) const { return firstOf_[static_cast<std::size_t>(notation)].line != 0; }

    /// Only the whole file shows what its dots and commas mean.
    void checkNotation() const {
        using enum Notation;
        if (splitLine_ != 0 && isSplitLikely_ && !saw(Dot) && !saw(DoubtfulDot)) {
            fail(splitLine_, "the commas could part columns or be decimal commas; add a header that names every "
                             "column, or part the columns with semicolons");
        }
        const bool hasSemicolons = layout_.separator == ';';
        if (saw(DoubtfulDot) && (saw(Comma) || saw(DoubtfulComma) || (hasSemicolons && saw(Whole) && !saw(Dot)))) {
            failOnDoubt(DoubtfulDot);
        }
        if (saw(DoubtfulComma) && (saw(Dot) || (!saw(Comma) && (saw(Whole) || !hasSemicolons)))) {
            failOnDoubt(DoubtfulComma);
        }
    }

    [[noreturn]] void failOnDoubt(Notation notation) const {
        const auto& [line, cell] = firstOf_[static_cast<std::size_t>(notation)];
        fail(line, shownCell(cell) + " could have a decimal mark or a thousands separator; save the file with one kind "
                                     "of decimal mark and no thousands separators");
    }

    [[noreturn]] void fail(std::size_t line, std::string_view cause) const {
        throw FileError(*origin_, "line " + std::to_string(line), cause);
    }

    std::string_view text_;
    const std::filesystem::path* origin_;
    Layout layout_;
    Row row_;
    std::array<Sighting, 5> firstOf_; ///< By notation.
    std::size_t lastWidth_ = 0;
    std::size_t splitLine_ = 0; ///< The first whose x and y could be halves of numbers.
    bool isSplitLikely_ = false;
};

} // namespace
} // namespace points

PointTable parsePointTable(std::string_view text, const std::filesystem::path& origin, const Progress& progress) {
    return refusingOverload(origin, [&] { return points::TableReader(text, origin).read(progress, true); });
}

PointTable loadPointTable(const std::filesystem::path& file, const Progress& progress) {
    return parsePointTable(readTextFile(file), file, progress);
}

std::vector<Vec2> parsePointList(std::string_view text, const std::filesystem::path& origin) {
    return refusingOverload(origin, [&] { return points::TableReader(text, origin).read({}, false).points; });
}

std::vector<Vec2> loadPointList(const std::filesystem::path& file) { return parsePointList(readTextFile(file), file); }

} // namespace zonesmith
