#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace zonesmith {

/// simdjson refuses a whole number past 64 bits, though JSON allows it and JavaScript and Qt write large doubles so.
/// Gives `text` with each respelled as a double, or past a double's range as a string. Nothing when it has none.
/// Lines keep their numbers.
[[nodiscard]] std::optional<std::string> withLongNumbersRespelled(std::string_view text);

} // namespace zonesmith
