#include "rows.h"

#include "vectors.h"

#include <algorithm>

namespace zonesmith::points {
namespace {

bool isLineEnd(char letter) { return letter == '\n' || letter == '\r'; }

/// A spreadsheet's error, such as #N/A or #DIV/0!, is no comment: skipping its row would shift every later answer.
std::size_t commentMarkLength(std::string_view line) {
    if (!line.starts_with('#')) {
        return line.starts_with("//") ? 2 : 0;
    }
    const std::string_view word = line.substr(0, line.find_first_of(" \t,;|\r\n"));
    const bool isError = word == "#N/A" || word == "#NV" || word.ends_with('!') || word.ends_with('?');
    return isError ? 0 : 1;
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF"; // Where logs were joined.
    const auto isBlank = [](char letter) { return letter == ' ' || letter == '\t' || letter == '\x1a'; };
    while (!text.empty()) {
        if (isBlank(text.front())) {
            text.remove_prefix(1);
        } else if (isBlank(text.back())) {
            text.remove_suffix(1);
        } else if (text.starts_with(noBreakSpace)) {
            text.remove_prefix(noBreakSpace.size());
        } else if (text.ends_with(noBreakSpace)) {
            text.remove_suffix(noBreakSpace.size());
        } else if (text.starts_with(byteOrderMark)) {
            text.remove_prefix(byteOrderMark.size());
        } else {
            break;
        }
    }
    return text;
}

std::string withSingleQuotes(std::string_view cell) {
    std::string text;
    for (std::size_t i = 0; i < cell.size(); i += cell.substr(i).starts_with("\"\"") ? 2 : 1) {
        text += cell[i];
    }
    return text;
}

std::string shownCell(std::string_view cell) {
    constexpr std::size_t longestShown = 40;
    return cell.size() > longestShown ? "a long text" : '"' + std::string(cell) + '"';
}

bool RowReader::next(Row& row) {
    while (at_ < text_.size()) {
        readRow(row);
        const auto isFiller = [](std::string_view cell) {
            return cell == "```" ||
                   std::ranges::all_of(cell, [](char letter) { return letter == ',' || letter == ';'; });
        };
        if (!std::ranges::all_of(row.cells, isFiller)) {
            return true;
        }
    }
    return false;
}

void RowReader::readRow(Row& row) {
    row.line = line_;
    row.cells.clear();
    row.tuples = 0;
    row.vectors = 0;
    closer_ = 0;
    skipPadding();
    const std::size_t mark = commentMarkLength(text_.substr(at_));
    row.isComment = mark > 0;
    row.comment = row.isComment ? text_.substr(at_ + mark, text_.find_first_of("\r\n", at_) - at_ - mark) : "";
    for (;; ++at_) {
        skipPadding();
        std::string_view cell;
        const bool isQuoted = !row.isComment && readQuoted(cell);
        if (isQuoted || readVector(cell)) {
            row.vectors += vectorIn(cell) ? 1 : 0;
        } else {
            cell = readBare(row);
        }
        if (separator_ != ' ' || isQuoted || !cell.empty()) {
            row.cells.push_back(cell);
        }
        if (at_ == text_.size() || isLineEnd(text_[at_])) {
            break;
        }
    }
    at_ = std::min(text_.size(), at_ + (text_.substr(at_).starts_with("\r\n") ? 2 : 1));
    ++line_;
    row.width = row.cells.size();
    while (!row.cells.empty() && row.cells.back().empty()) {
        row.cells.pop_back();
    }
}

void RowReader::skipPadding() {
    while (at_ < text_.size() && (text_[at_] == ' ' || (text_[at_] == '\t' && separator_ != '\t'))) {
        ++at_;
    }
}

bool RowReader::isCellEnd(std::size_t at) const {
    return at == text_.size() || text_[at] == separator_ || isLineEnd(text_[at]) ||
           (separator_ == ' ' && text_[at] == '\t');
}

bool RowReader::readQuoted(std::string_view& cell) {
    if (at_ == text_.size() || text_[at_] != '"') {
        return false;
    }
    std::size_t close = text_.find('"', at_ + 1);
    while (close != std::string_view::npos && text_.substr(close).starts_with("\"\"")) {
        close = text_.find('"', close + 2);
    }
    if (close == std::string_view::npos) {
        return false;
    }
    std::size_t end = close + 1;
    while (!isCellEnd(end) && (text_[end] == ' ' || text_[end] == '\t')) {
        ++end;
    }
    if (!isCellEnd(end)) {
        return false;
    }
    cell = trimmed(text_.substr(at_ + 1, close - at_ - 1));
    for (std::size_t i = at_; i < close; ++i) {
        line_ += text_[i] == '\n' || (text_[i] == '\r' && text_[i + 1] != '\n') ? 1 : 0;
    }
    at_ = end;
    return true;
}

bool RowReader::readVector(std::string_view& cell) {
    if (at_ == text_.size() || isDigit(text_[at_]) || text_[at_] == '-') {
        return false;
    }
    const std::size_t length = leadingVectorLength(text_.substr(at_), separator_);
    std::size_t end = at_ + length;
    while (!isCellEnd(end) && (text_[end] == ' ' || text_[end] == '\t')) {
        ++end;
    }
    if (length == 0 || !isCellEnd(end)) {
        return false;
    }
    cell = text_.substr(at_, length);
    at_ = end;
    return true;
}

std::string_view RowReader::readBare(Row& row) {
    const std::size_t start = at_;
    while (!isCellEnd(at_)) {
        ++at_;
    }
    std::string_view cell = trimmed(text_.substr(start, at_ - start));
    if (closer_ == 0 && (cell.starts_with('(') || cell.starts_with('['))) {
        // Brackets around one cell stay: to an accountant, (5) is negative.
        const char closer = cell.front() == '(' ? ')' : ']';
        if (cell.find(closer) == std::string_view::npos) {
            closer_ = closer;
            row.firstTuple = row.tuples++ == 0 ? row.cells.size() : row.firstTuple;
            return trimmed(cell.substr(1));
        }
    }
    if (closer_ != 0 && cell.ends_with(closer_)) {
        closer_ = 0;
        cell = trimmed(cell.substr(0, cell.size() - 1));
    }
    return cell;
}

} // namespace zonesmith::points
