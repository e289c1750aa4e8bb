#include "text_pattern.h"

#include "sources.h"
#include "zonesmith/authoring/points/decimal_text.h"

#include <algorithm>
#include <array>

namespace zonesmith::doors {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view PatternParts::*>, 5> placeholders{{
    {"{level}", &PatternParts::level},
    {"{place}", &PatternParts::place},
    {"{x}", &PatternParts::x},
    {"{y}", &PatternParts::y},
    {"*", nullptr},
}};

/// `steps` bounds the search, which many stars would otherwise make endless.
bool takeRest(std::string_view pattern, std::string_view text, PatternParts& parts, int& steps) {
    const std::string_view fixed = commandOf(pattern);
    if (--steps < 0 || !text.starts_with(fixed)) {
        return false;
    }
    pattern.remove_prefix(fixed.size());
    text.remove_prefix(fixed.size());
    if (pattern.empty()) {
        return text.empty();
    }
    const auto [name, part] =
        *std::ranges::find_if(placeholders, [&](const auto& one) { return pattern.starts_with(one.first); });
    pattern.remove_prefix(name.size());
    if (part == &PatternParts::x || part == &PatternParts::y) {
        const std::string_view start = text = trimmed(text);
        const bool isNumber = takeDecimal(text).has_value();
        parts.*part = start.substr(0, start.size() - text.size());
        return isNumber && (takeRest(pattern, text, parts, steps) || takeRest(pattern, trimmed(text), parts, steps));
    }
    // Before a closing star, a name is one word.
    const std::size_t least = pattern.empty()          ? text.size()
                              : pattern == "*" && part ? std::min(text.size(), text.find_first_of(" ,;:|#)\"'\n"))
                                                       : 0;
    for (std::size_t length = least; length <= text.size() && steps > 0; ++length) {
        if (takeRest(pattern, text.substr(length), parts, steps)) {
            if (part) {
                parts.*part = trimmed(text.substr(0, length));
            }
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<PatternParts> takeApart(std::string_view pattern, std::string_view text) {
    constexpr std::size_t longestPattern = 1000;
    PatternParts parts;
    int steps = 100'000;
    return pattern.size() <= longestPattern && takeRest(pattern, trimmed(text), parts, steps) ? std::optional(parts)
                                                                                              : std::nullopt;
}

std::string_view commandOf(std::string_view pattern) {
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        if ((pattern[at] == '{' || pattern[at] == '*') && std::ranges::any_of(placeholders, [&](const auto& one) {
                return pattern.substr(at).starts_with(one.first);
            })) {
            return pattern.substr(0, at);
        }
    }
    return pattern;
}

} // namespace zonesmith::doors
