#include "zonesmith/authoring/points/point_list.h"

#include "alignment.h"
#include "log_reader.h"
#include "numbers.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/limits.h"
#include "zonesmith/base/overload.h"

#include <algorithm>
#include <array>

namespace zonesmith {
namespace points {
namespace {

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

class TableReader {
public:
    TableReader(std::string_view text, const std::filesystem::path& origin)
        : text_(text), origin_(&origin), layout_(layoutOf(text)) {}

    PointTable readTable(const Progress& progress) { return read(progress, true); }

    PointTable readLog(const LogOptions& options, const Progress& progress) {
        if (!options.isOnePath) {
            log_.emplace(layout_, options, *origin_);
        }
        return read(progress, false);
    }

private:
    struct Sighting {
        std::size_t line = 0;
        std::string_view cell;
    };

    PointTable read(const Progress& progress, bool keepsNames) {
        constexpr std::size_t rowsPerReport = 4096;
        checkHeader();
        PointTable table;
        if (layout_.columns.isZForY) {
            table.notes.push_back(placeOfLine(layout_.headerLine) + ": " +
                                  shownCell(layout_.header[layout_.columns.y]) + " is read as y, as " +
                                  shownCell(layout_.header[layout_.columns.x]) + " has no y beside it");
        }
        RowReader rows(text_, layout_.separator);
        const Columns& columns = layout_.columns;
        for (std::size_t count = 0; rows.next(row_); ++count) {
            if (count % rowsPerReport == 0) {
                progress.report(rows.position(), text_.size());
            }
            hasVectors_ |= row_.vectors > 0;
            spreadVectors(row_, layout_);
            if (isSkipped()) {
                continue;
            }
            if (table.points.size() == maxPoints) {
                fail(row_.line, "more points than the limit of " + std::to_string(maxPoints));
            }
            table.points.push_back(point());
            if (log_) {
                log_->read(row_, table);
            }
            if (keepsNames && columns.name) {
                table.names.push_back(withSingleQuotes(row_.cell(*columns.name)));
            }
        }
        checkNotation();
        if (log_) {
            log_->finish(table);
        }
        return table;
    }

    void checkHeader() const {
        const Columns& columns = layout_.columns;
        if (!layout_.doubt.empty()) {
            fail(layout_.headerLine, layout_.doubt);
        }
        if (columns.rival && columns.isVector) {
            fail(layout_.headerLine, "either " + shownCell(layout_.header[columns.x]) + " or " +
                                         shownCell(layout_.header[*columns.rival]) +
                                         " could be the point; name just one column position");
        }
        if (columns.rival) {
            fail(layout_.headerLine, "more than one pair of columns could be the point, such as " +
                                         shownCell(layout_.header[columns.x]) + " and " +
                                         shownCell(layout_.header[*columns.rival]) + "; name just one pair x and y");
        }
        if (!layout_.namesAxes && layout_.header.size() > columns.y + 1) {
            fail(layout_.headerLine, "expected two numbers, or a header with columns named x and y");
        }
        for (const auto& [column, axis] : {std::pair{columns.x, 'x'}, {columns.y, 'y'}}) {
            if (!layout_.namesAxes && column < layout_.header.size() && contradictsAxis(layout_.header[column], axis)) {
                fail(layout_.headerLine, shownCell(layout_.header[column]) + " would be read as " + axis +
                                             "; name the point's columns x and y, or write it in one cell, as (1, 2)");
            }
        }
    }

    [[nodiscard]] bool isSkipped() const {
        const Columns& columns = layout_.columns;
        if (row_.line < layout_.firstLine) {
            return true;
        }
        if (row_.isComment) {
            // A first cell such as #12 or #ff8800 starts no comment.
            const auto [x, y] = pointCellsOf(row_, columns);
            return columns.x == 0 || columns.y == 0 || row_.comment.starts_with(' ') || row_.cell(0).starts_with('/') ||
                   !numberIn(x) || !numberIn(y);
        }
        return isTotalRow(row_) || row_.cells == layout_.header;
    }

    Vec2 point() {
        const Columns& columns = layout_.columns;
        const auto [x, y] = pointCellsOf(row_, columns);
        if (columns.isVector && x.empty()) {
            const std::string_view cell = row_.cell(columns.x);
            fail(row_.line, cell.empty()
                                ? "the position is missing"
                                : "the position is " + shownCell(cell) + ", which is not two or three numbers");
        }
        const Vec2 at{coordinate(x, "x"), coordinate(y, "y")};
        checkAgainstHeader();
        if (!layout_.namesAxes) {
            checkUntitledRow();
        }
        return at;
    }

    double coordinate(std::string_view cell, const char* axis) {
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

    void checkAgainstHeader() const {
        const std::size_t lastUsed = std::max({layout_.columns.x, layout_.columns.y, log_ ? log_->lastColumn() : 0});
        if (!mayBeShifted(row_, layout_, lastUsed)) {
            return;
        }
        const bool isWide = row_.cells.size() > layout_.header.size();
        fail(row_.line, "the row has " + std::to_string(isWide ? row_.cells.size() : row_.width) +
                            " cells and the header " + std::to_string(layout_.header.size()) +
                            ", so its columns can't be told; " +
                            (isWide ? "give every column a title, and quote any cell that holds the separator"
                                    : "give every row a cell for each title, even an empty one"));
    }

    /// With no titles to go by, only the rows themselves show a shift.
    void checkUntitledRow() {
        const Columns& columns = layout_.columns;
        if (row_.tuples > 1 || (columns.isVector && row_.vectors > 1)) {
            fail(row_.line, "the row holds more than one point; put each on a line of its own, or add a header that "
                            "names one position");
        }
        if (columns.isVector) {
            return;
        }
        if (row_.tuples > 0 && row_.firstTuple == columns.y) {
            fail(row_.line, "a bracket opens between x and y, and holds no plain vector such as (1.5, 2)");
        }
        const std::size_t width = row_.cells.size();
        const std::size_t last = std::max(columns.x, columns.y);
        const bool maySplit = width > last + 1 && (mayBeSplitAt(row_, columns.x) || mayBeSplitAt(row_, columns.y));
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
        const bool hasSemicolons = layout_.separator == ';' && !hasVectors_;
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
        throw FileError(*origin_, placeOfLine(line), cause);
    }

    std::string_view text_;
    const std::filesystem::path* origin_;
    Layout layout_;
    std::optional<LogReader> log_;
    Row row_;
    bool hasVectors_ = false;
    std::array<Sighting, 5> firstOf_; ///< By notation.
    std::size_t lastWidth_ = 0;
    std::size_t splitLine_ = 0; ///< The first whose x and y could be halves of numbers.
    bool isSplitLikely_ = false;
};

} // namespace
} // namespace points

PointTable parsePointTable(std::string_view text, const std::filesystem::path& origin, const Progress& progress) {
    return refusingOverload(origin, [&] { return points::TableReader(text, origin).readTable(progress); });
}

PointTable loadPointTable(const std::filesystem::path& file, const Progress& progress) {
    return parsePointTable(readTextFile(file), file, progress);
}

PointTable parsePointLog(std::string_view text, const std::filesystem::path& origin, const LogOptions& options,
                         const Progress& progress) {
    return refusingOverload(origin, [&] { return points::TableReader(text, origin).readLog(options, progress); });
}

std::vector<Vec2> parsePointList(std::string_view text, const std::filesystem::path& origin) {
    return parsePointLog(text, origin, {.isOnePath = true}).points;
}

std::vector<Vec2> loadPointList(const std::filesystem::path& file) { return parsePointList(readTextFile(file), file); }

} // namespace zonesmith
