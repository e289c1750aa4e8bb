#include "vectors.h"

#include "numbers.h"
#include "rows.h"

#include <algorithm>

namespace zonesmith::points {
namespace {

constexpr std::string_view openers = "([{<";
constexpr std::string_view closers = ")]}>";
constexpr std::size_t longestVector = 300;

bool isLetter(char letter) { return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z'); }

/// Of a name such as Vector2 or sf::Vector2f.
std::size_t typeNameLength(std::string_view text) {
    if (text.empty() || !isLetter(text.front())) {
        return 0;
    }
    const auto isInName = [](char letter) {
        return isLetter(letter) || isDigit(letter) || letter == '_' || letter == '.' || letter == ':';
    };
    return static_cast<std::size_t>(std::ranges::find_if_not(text, isInName) - text.begin());
}

struct Bracketed {
    std::string_view inside;
    std::size_t end = 0;
};

/// What the brackets at `open` hold, if they close on the same line.
std::optional<Bracketed> bracketedAt(std::string_view text, std::size_t open) {
    const std::size_t kind = open < text.size() ? openers.find(text[open]) : std::string_view::npos;
    if (kind == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view rest = text.substr(open + 1, longestVector);
    const std::size_t close = rest.find(closers[kind]);
    if (close == std::string_view::npos || rest.substr(0, close).find_first_of("\r\n") != std::string_view::npos) {
        return std::nullopt;
    }
    return Bracketed{trimmed(rest.substr(0, close)), open + close + 2};
}

std::optional<Bracketed> leadingBrackets(std::string_view text) {
    const std::size_t name = typeNameLength(text);
    // Rust prints Vec2 { x: 1, y: 2 }.
    return bracketedAt(text, name + (name > 0 && text.substr(name).starts_with(" {") ? 1 : 0));
}

std::optional<VectorCell> splitAt(std::string_view text, std::string_view mark) {
    VectorCell pieces;
    while (pieces.size < pieces.slots.size()) {
        const std::size_t end = mark == " " ? text.find_first_of(" \t") : text.find(mark);
        pieces.slots[pieces.size++] = trimmed(text.substr(0, end));
        if (end == std::string_view::npos) {
            return pieces;
        }
        text = trimmed(text.substr(end + mark.size()));
    }
    return std::nullopt;
}

std::optional<VectorCell> piecesOf(std::string_view text) {
    if (text.find(';') != std::string_view::npos) {
        return splitAt(text, ";");
    }
    if (text.find(',') == std::string_view::npos) {
        return splitAt(text, " ");
    }
    if (text.find(", ") == std::string_view::npos) {
        const std::optional<VectorCell> spaced = splitAt(text, " ");
        return spaced && spaced->size > 1 ? spaced : splitAt(text, ",");
    }
    // (1,5, 2,5) has decimal commas, but (1,5, 2) could as well be three numbers.
    const std::optional<VectorCell> pieces = splitAt(text, ", ");
    const auto hasComma = [](std::string_view piece) { return piece.find(',') != std::string_view::npos; };
    const bool isMixed = pieces && std::ranges::any_of(pieces->components(), hasComma) &&
                         !std::ranges::all_of(pieces->components(), hasComma);
    return isMixed ? std::nullopt : pieces;
}

/// Puts pieces such as `y: 2` and `X=1` in the order of their axes, without their labels.
std::optional<VectorCell> inAxisOrder(const VectorCell& labelled) {
    VectorCell ordered{.slots = {}, .size = labelled.size};
    for (const std::string_view piece : labelled.components()) {
        const std::size_t mark = piece.find_first_of(":=");
        std::string label = lowerCase(trimmed(piece.substr(0, mark)));
        std::erase(label, '"');
        const std::size_t axis = label.size() == 1 ? std::string_view("xyzw").find(label) : std::string_view::npos;
        if (mark == std::string_view::npos || axis >= labelled.size) {
            return std::nullopt;
        }
        ordered.slots[axis] = trimmed(piece.substr(mark + 1));
    }
    return ordered;
}

std::optional<VectorCell> componentsIn(std::string_view text) {
    std::optional<VectorCell> vector = piecesOf(text);
    if (vector && text.find_first_of(":=") != std::string_view::npos) {
        vector = inAxisOrder(*vector);
    }
    const auto isNumber = [](std::string_view piece) { return numberIn(piece).has_value(); };
    return vector && vector->size > 1 && std::ranges::all_of(vector->components(), isNumber) ? vector : std::nullopt;
}

} // namespace

std::optional<VectorCell> vectorIn(std::string_view cell) {
    const std::optional<Bracketed> brackets = leadingBrackets(cell);
    return brackets && brackets->end == cell.size() ? componentsIn(brackets->inside) : std::nullopt;
}

std::optional<VectorCell> looseVectorIn(std::string_view cell) {
    if (const std::optional<VectorCell> vector = vectorIn(cell)) {
        return vector;
    }
    return cell.size() > longestVector || numberIn(cell) ? std::nullopt : componentsIn(cell);
}

std::size_t leadingVectorLength(std::string_view text, char separator) {
    if (const std::optional<Bracketed> brackets = leadingBrackets(text); brackets && componentsIn(brackets->inside)) {
        return brackets->end;
    }
    const std::size_t name = typeNameLength(text);
    const bool hasSpace = separator != ' ' && text.substr(name).starts_with(' ');
    const std::optional<Bracketed> axes = name == 0 ? std::nullopt : bracketedAt(text, name + (hasSpace ? 1 : 0));
    return axes && axes->inside.find_first_not_of("xyzXYZ,; ") == std::string_view::npos ? axes->end : 0;
}

} // namespace zonesmith::points
