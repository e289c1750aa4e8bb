#pragma once

#include "zonesmith/model/level_file.h"

namespace zonesmith {

// As `readLevel` and `readLevelFile`, but with conflicts among the unknown keys.
[[nodiscard]] Level parseLevel(std::string_view text, const std::filesystem::path& file);
[[nodiscard]] Level loadLevel(const std::filesystem::path& file);

} // namespace zonesmith
