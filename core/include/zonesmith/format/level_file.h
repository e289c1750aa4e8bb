#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/model/level_file.h"

namespace zonesmith {

// As `readLevel` and `readLevelFile`, but with conflicts among the unknown keys.
[[nodiscard]] ZONESMITH_API Level parseLevel(std::string_view text, const std::filesystem::path& file);
[[nodiscard]] ZONESMITH_API Level loadLevel(const std::filesystem::path& file);

} // namespace zonesmith
