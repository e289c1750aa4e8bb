#pragma once

#include "zonesmith/model/level.h"

#include <filesystem>
#include <functional>

// Paths are absolute in a Level, and relative to the level file's folder in its text. Failures throw FileError.

namespace zonesmith {

[[nodiscard]] Level readLevel(std::string_view text, const std::filesystem::path& file);
[[nodiscard]] Level readLevelFile(const std::filesystem::path& file);

[[nodiscard]] std::string formatLevel(const Level& level, const std::filesystem::path& file);
/// `beforeReplacing` runs once the save can no longer be cancelled. If it throws, `file` stays as it was.
void saveLevel(const Level& level, const std::filesystem::path& file,
               const std::function<void()>& beforeReplacing = {});

} // namespace zonesmith
