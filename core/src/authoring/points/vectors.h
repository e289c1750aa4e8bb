#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

// Cells that hold several numbers, as engines print them.
namespace zonesmith::points {

struct VectorCell {
    std::array<std::string_view, 8> slots;
    std::size_t size = 0;

    [[nodiscard]] std::span<const std::string_view> components() const { return std::span(slots).first(size); }
    /// With four or more it is a colour or a rotation, or its commas are decimal marks.
    [[nodiscard]] bool isPosition() const { return size == 2 || size == 3; }
};

/// From `(1, 2)`, `[1 2 0]`, `Vector2(1, 2)`, `<1, 2>`, `{X:1 Y:2}` and the like.
[[nodiscard]] std::optional<VectorCell> vectorIn(std::string_view cell);
/// Also without brackets, from `1, 2`.
[[nodiscard]] std::optional<VectorCell> looseVectorIn(std::string_view cell);

/// The length of the vector that `text` starts with, or of a title such as `position (x, y)`. Otherwise 0.
[[nodiscard]] std::size_t leadingVectorLength(std::string_view text, char separator);

} // namespace zonesmith::points
