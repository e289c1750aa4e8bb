#pragma once

#include <filesystem>

namespace zonesmith::test {

[[nodiscard]] std::filesystem::path sourceDir();
/// Other people's maps. It may be absent: a test that needs it skips.
[[nodiscard]] std::filesystem::path sharedDir();
/// Where the command line is built.
[[nodiscard]] std::filesystem::path binDir();
[[nodiscard]] std::filesystem::path editorProgram();

/// All that is in `from`, into `to`, which may exist. MinGW's `std::filesystem::copy` takes any two folders for one.
void copyFolder(const std::filesystem::path& from, const std::filesystem::path& to);

} // namespace zonesmith::test
