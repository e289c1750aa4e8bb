#pragma once

#include <algorithm>
#include <string>
#include <string_view>

// Only A to Z change, whatever the locale, so UTF-8 stays whole.

namespace zonesmith {

[[nodiscard]] constexpr char lowerCaseLetter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

[[nodiscard]] inline std::string lowerCase(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lowerCaseLetter);
    return lower;
}

} // namespace zonesmith
