#pragma once

#include <optional>
#include <string_view>

// Doubles from text, the same under every locale and standard library. Apple's has no `from_chars` for them.

namespace zonesmith {

/// Takes off the number that `text` starts with. Gives nothing if there is none, or if it is out of range.
[[nodiscard]] std::optional<double> takeDecimal(std::string_view& text);

/// Nothing unless all of `text` is a number in range.
[[nodiscard]] std::optional<double> parseDecimal(std::string_view text);

} // namespace zonesmith
