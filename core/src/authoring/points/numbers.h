#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace zonesmith::points {

/// What a number shows of its file's decimal mark.
enum class Notation : std::uint8_t {
    Whole,
    Dot,
    Comma,
    DoubtfulDot,   ///< As in 1.090, where the mark could also group thousands. It is read as a decimal mark.
    DoubtfulComma, ///< Likewise 1,090.
};

struct Number {
    double value = 0;
    Notation notation = Notation::Whole;
};

/// The same under every locale.
[[nodiscard]] std::optional<Number> numberIn(std::string_view cell);

} // namespace zonesmith::points
