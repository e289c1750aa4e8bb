#pragma once

#include <optional>
#include <string_view>

namespace zonesmith::doors {

/// The parts of a text that stand where a pattern has its placeholders.
struct PatternParts {
    std::string_view level;
    std::string_view place;
    std::string_view x;
    std::string_view y;
};

/// Each placeholder takes as little as it can, and `{x}` and `{y}` only a number.
[[nodiscard]] std::optional<PatternParts> takeApart(std::string_view pattern, std::string_view text);

/// What comes before the first placeholder or star.
[[nodiscard]] std::string_view commandOf(std::string_view pattern);

} // namespace zonesmith::doors
