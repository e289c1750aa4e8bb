#include "zonesmith/authoring/points/decimal_text.h"

#include <fast_float/fast_float.h>

#include <cmath>

namespace zonesmith {

std::optional<double> takeDecimal(std::string_view& text) {
    double number = 0;
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), number);
    const std::string_view taken = text.substr(0, static_cast<std::size_t>(end - text.data()));
    text.remove_prefix(taken.size());
    // Before its version 4, fast_float gives zero or infinity for what is out of range, and no error.
    const bool isOutOfRange =
        (number == 0 || std::isinf(number)) && taken.find_first_of("123456789") < taken.find_first_of("eE");
    return error == std::errc{} && !isOutOfRange ? std::optional(number) : std::nullopt;
}

std::optional<double> parseDecimal(std::string_view text) {
    const std::optional<double> number = takeDecimal(text);
    return text.empty() ? number : std::nullopt;
}

} // namespace zonesmith
