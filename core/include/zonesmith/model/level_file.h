#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/model/level.h"

#include <filesystem>
#include <functional>

// Paths are absolute in a Level, and relative to the level file's folder in its text. Failures throw FileError.

namespace zonesmith {

[[nodiscard]] ZONESMITH_API Level readLevel(std::string_view text, const std::filesystem::path& file);
[[nodiscard]] ZONESMITH_API Level readLevelFile(const std::filesystem::path& file);

[[nodiscard]] ZONESMITH_API std::string formatLevel(const Level& level, const std::filesystem::path& file);
/// `beforeReplacing` runs once the save can no longer be cancelled. If it throws, `file` stays as it was.
ZONESMITH_API void saveLevel(const Level& level, const std::filesystem::path& file,
                             const std::function<void()>& beforeReplacing = {});

} // namespace zonesmith
