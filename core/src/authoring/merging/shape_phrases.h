#pragma once

#include "zonesmith/geometry/shape.h"

#include <optional>
#include <string>

namespace zonesmith::merging {

/// "a rectangle of 8 x 4 at (0, 0)".
[[nodiscard]] std::string shapeInWords(const Shape& shape);
/// "moved by (16, 0)".
[[nodiscard]] std::string movePhrase(Vec2 offset);
[[nodiscard]] std::string shapeChangePhrase(const std::optional<Shape>& before, const Shape& after);

} // namespace zonesmith::merging
