#include "json_outline.h"

#include "zonesmith/base/json_lines.h"

#include <algorithm>
#include <array>

namespace zonesmith {
namespace {

/// How each byte changes the depth of nesting.
constexpr std::array<int, 256> depthSteps = [] {
    std::array<int, 256> steps{};
    steps['['] = steps['{'] = 1;
    steps[']'] = steps['}'] = -1;
    return steps;
}();

/// The place of the quote that closes the one at `at`, or a place past the end.
std::size_t closingQuote(std::string_view text, std::size_t at) {
    for (++at; at < text.size() && text[at] != '"'; ++at) {
        if (text[at] == '\\') {
            ++at;
        }
    }
    return at;
}

} // namespace

std::string_view skipJsonSpace(std::string_view text) {
    while (!text.empty() && (text[0] == ' ' || text[0] == '\n' || text[0] == '\r' || text[0] == '\t')) {
        text.remove_prefix(1);
    }
    return text;
}

bool takePunctuation(std::string_view& text, char mark) {
    text = skipJsonSpace(text);
    if (!text.starts_with(mark)) {
        return false;
    }
    text.remove_prefix(1);
    return true;
}

std::string_view startOfJson(std::string_view text) {
    return skipJsonSpace(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0));
}

std::size_t lengthOfValue(std::string_view text) {
    if (!text.starts_with('{') && !text.starts_with('[') && !text.starts_with('"')) {
        return std::min(text.find_first_of(",]} \t\r\n"), text.size());
    }
    std::ptrdiff_t depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        depth += depthSteps[static_cast<unsigned char>(text[at])];
        if (text[at] == '"') {
            at = closingQuote(text, at);
        }
        if (depth == 0) {
            return at < text.size() ? at + 1 : 0;
        }
    }
    return 0;
}

std::size_t forEachChild(std::string_view text, const ChildVisitor& visit) {
    const bool isObject = text.starts_with('{');
    if (!isObject && !text.starts_with('[')) {
        return 0;
    }
    std::string_view rest = text.substr(1);
    for (bool first = true; !takePunctuation(rest, isObject ? '}' : ']'); first = false) {
        if (!first && !takePunctuation(rest, ',')) {
            return 0;
        }
        std::string_view key;
        if (isObject) {
            rest = skipJsonSpace(rest);
            const std::size_t quoted = rest.starts_with('"') ? lengthOfValue(rest) : 0;
            if (quoted == 0) {
                return 0;
            }
            key = rest.substr(1, quoted - 2);
            rest.remove_prefix(quoted);
            if (!takePunctuation(rest, ':')) {
                return 0;
            }
        }
        rest = skipJsonSpace(rest);
        const std::size_t valueLength = visit(key, rest);
        if (valueLength == 0) {
            return 0;
        }
        rest.remove_prefix(valueLength);
    }
    return text.size() - rest.size();
}

std::string_view findChild(std::string_view text, std::string_view key, std::size_t index) {
    std::string_view found;
    forEachChild(text, [&](std::string_view name, std::string_view rest) {
        const bool isWanted = index == std::string_view::npos ? name == key : index-- == 0;
        found = isWanted ? rest : found;
        return isWanted ? 0 : lengthOfValue(rest);
    });
    return found;
}

std::size_t lineOf(std::string_view text, std::string_view rest) {
    const auto end = static_cast<std::size_t>(rest.data() - text.data());
    std::size_t line = 1;
    for (std::size_t at = 0; at < end; ++at) {
        if (text[at] == '\n' || (text[at] == '\r' && !text.substr(at + 1).starts_with('\n'))) {
            ++line;
        }
    }
    return line;
}

std::vector<std::size_t> linesOfItems(std::string_view text, std::string_view key) {
    std::vector<std::size_t> lines;
    const std::string_view array = findChild(startOfJson(text), key);
    if (array.starts_with('[')) {
        forEachChild(array, [&](std::string_view, std::string_view rest) {
            lines.push_back((lines.empty() ? 0 : lines.back() - 1) + lineOf(text, rest));
            text = rest;
            return lengthOfValue(rest);
        });
    }
    return lines;
}

} // namespace zonesmith
