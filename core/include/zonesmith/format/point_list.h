#pragma once

#include "zonesmith/geometry/vec2.h"

#include <filesystem>
#include <string_view>
#include <vector>

namespace zonesmith {

/// Reads rows of x and y, apart by commas, semicolons, tabs or spaces. A first row may name the columns; otherwise the
/// first two count. Skips blank lines and those that start with #. Throws FileError, naming `origin` and the line.
[[nodiscard]] std::vector<Vec2> parsePointList(std::string_view text, const std::filesystem::path& origin);

[[nodiscard]] std::vector<Vec2> loadPointList(const std::filesystem::path& file);

} // namespace zonesmith
