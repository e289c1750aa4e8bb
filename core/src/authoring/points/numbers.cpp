#include "numbers.h"

#include "rows.h"
#include "zonesmith/authoring/points/decimal_text.h"
#include "zonesmith/base/vec2.h"

#include <algorithm>
#include <limits>
#include <string>

namespace zonesmith::points {
namespace {

std::optional<double> plainValue(std::string_view digits) {
    std::string_view rest = digits;
    const std::optional<double> value = takeDecimal(rest);
    if (digits.empty() || !rest.empty()) {
        return std::nullopt;
    }
    if (!value) { // Too near to zero, or too large.
        return digits.find('-', 1) != std::string_view::npos ? 0 : std::numeric_limits<double>::infinity();
    }
    return flushTiny(*value);
}

/// Whether the digits are in thousands, as in 12,345,678.
bool isGrouped(std::string_view digits, char mark) {
    digits.remove_prefix(digits.starts_with('-') ? 1 : 0);
    if (digits.size() < 5 || digits.size() % 4 == 0 || digits.front() == '0') {
        return false;
    }
    for (std::size_t i = 0; i < digits.size(); ++i) {
        if ((digits.size() - i) % 4 == 0 ? digits[i] != mark : !isDigit(digits[i])) {
            return false;
        }
    }
    return true;
}

/// With typographic signs and spaces as their plain forms.
std::string plainSpelling(std::string_view cell) {
    std::string text(cell);
    for (const auto& [fancy, plain] : {std::pair<std::string_view, const char*>{"\xE2\x88\x92", "-"},
                                       {"\xE2\x80\x93", "-"},
                                       {"\xC2\xA0", " "},
                                       {"\xE2\x80\xAF", " "},
                                       {"\xE2\x80\x89", " "},
                                       {"\xE2\x80\x99", "'"}}) {
        for (std::size_t at = text.find(fancy); at != std::string::npos; at = text.find(fancy, at)) {
            text.replace(at, fancy.size(), plain);
        }
    }
    return text;
}

std::optional<Number> localNumberIn(std::string text) {
    Notation notation = Notation::Whole;
    std::size_t mark = text.find_last_of(".,");
    if (mark != std::string::npos && text.find(text[mark]) != mark) {
        // A mark that repeats groups thousands, so the other one is the decimal mark.
        notation = text[mark] == ',' ? Notation::Dot : Notation::Comma;
        mark = std::string::npos;
    } else if (mark != std::string::npos && text[mark] == ',') {
        if (mark + 1 == text.size()) {
            return std::nullopt;
        }
        notation = isGrouped(text, ',') ? Notation::DoubtfulComma : Notation::Comma;
        text[mark] = '.';
    } else if (mark != std::string::npos) {
        notation = isGrouped(text, '.') ? Notation::DoubtfulDot : Notation::Dot;
    }
    std::string whole = text.substr(0, mark);
    if (const std::size_t group = whole.find_first_of(".,' "); group != std::string::npos) {
        const char groupMark = whole[group];
        if (!isGrouped(whole, groupMark)) {
            return std::nullopt;
        }
        const std::size_t length = whole.size();
        std::erase(whole, groupMark);
        text.replace(0, length, whole);
    }
    const std::optional<double> value = plainValue(text);
    return value ? std::optional(Number{*value, notation}) : std::nullopt;
}

} // namespace

std::optional<Number> numberIn(std::string_view cell) {
    // Spreadsheets mark a number that is kept as text with an apostrophe, or as ="12".
    if (cell.size() > 3 && cell.starts_with("=\"") && cell.ends_with('"')) {
        cell = cell.substr(2, cell.size() - 3);
    }
    cell.remove_prefix(cell.starts_with('\'') ? 1 : 0);
    cell.remove_prefix(cell.starts_with('+') && !cell.starts_with("+-") ? 1 : 0);
    if (const std::optional<double> value = plainValue(cell)) {
        if (cell.find('.') == std::string_view::npos) {
            return Number{*value, Notation::Whole};
        }
        return Number{*value, isGrouped(cell, '.') ? Notation::DoubtfulDot : Notation::Dot};
    }
    cell = trimmed(cell.substr(0, std::min(cell.find(" #"), cell.find(" //"))));
    constexpr std::size_t longestNumber = 400;
    if (cell.empty() || cell.size() > longestNumber) {
        return std::nullopt;
    }
    const bool isAscii =
        std::ranges::all_of(cell, [](char letter) { return static_cast<unsigned char>(letter) < 128; });
    return localNumberIn(isAscii ? std::string(cell) : plainSpelling(cell));
}

} // namespace zonesmith::points
