#include "json_long_numbers.h"

#include "json_outline.h"
#include "zonesmith/base/number_text.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>

namespace zonesmith {
namespace {

bool isLongWholeNumber(std::string_view token) {
    constexpr std::size_t digitsThatAlwaysFit = 18;
    const std::string_view digits = token.substr(token.starts_with('-') ? 1 : 0);
    return digits.size() > digitsThatAlwaysFit && !digits.starts_with('0') &&
           digits.find_first_not_of("0123456789") == std::string_view::npos && !parseNumber<std::int64_t>(token) &&
           !parseNumber<std::uint64_t>(token);
}

} // namespace

std::optional<std::string> withLongNumbersRespelled(std::string_view text) {
    std::string respelled;
    std::size_t copied = 0;
    for (std::size_t at = text.size() - startOfJson(text).size(); at < text.size();) {
        const std::string_view rest = text.substr(at);
        const bool isPunctuation = std::string_view("{[:").find(rest.front()) != std::string_view::npos;
        const std::size_t length = isPunctuation ? 1 : lengthOfValue(rest);
        if (length == 0 && rest.starts_with('"')) {
            break; // The string never ends.
        }
        const std::string_view token = rest.substr(0, length);
        // In quotes, a number in a key's place would pass for a key.
        if (isLongWholeNumber(token) && !skipJsonSpace(rest.substr(length)).starts_with(':')) {
            // With no decimal mark in it, the locale makes no difference.
            const bool fitsDouble = std::isfinite(std::strtod(std::string(token).c_str(), nullptr));
            respelled.append(text.substr(copied, at - copied)).append(fitsDouble ? "" : "\"");
            respelled.append(token).append(fitsDouble ? ".0" : "\"");
            copied = at + length;
        }
        at += std::max<std::size_t>(length, 1);
    }
    if (copied == 0) {
        return std::nullopt;
    }
    respelled.append(text.substr(copied));
    return respelled;
}

} // namespace zonesmith
