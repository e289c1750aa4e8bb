#pragma once

#include <charconv>
#include <concepts>
#include <optional>
#include <string_view>

// Whole numbers from text, the same under every locale. They may be given a base.

namespace zonesmith {

/// Takes off the number that `text` starts with. Gives nothing if there is none, or if it is out of range.
template <std::integral Number> [[nodiscard]] std::optional<Number> takeNumber(std::string_view& text, auto... base) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base...);
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return error == std::errc{} ? std::optional(number) : std::nullopt;
}

/// Nothing unless all of `text` is a number in range.
template <std::integral Number> [[nodiscard]] std::optional<Number> parseNumber(std::string_view text, auto... base) {
    const std::optional<Number> number = takeNumber<Number>(text, base...);
    return text.empty() ? number : std::nullopt;
}

} // namespace zonesmith
