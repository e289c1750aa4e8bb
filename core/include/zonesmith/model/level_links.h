#pragma once

#include <filesystem>
#include <vector>

namespace zonesmith {

/// The files that a level lies over and writes.
struct LevelLinks {
    std::filesystem::path map; ///< Empty for none.
    std::vector<std::filesystem::path> exports;
};

/// Quick enough to ask of every level in a folder, as it leaves a large one's zones unread. Throws FileError.
[[nodiscard]] LevelLinks readLevelLinks(const std::filesystem::path& file);

} // namespace zonesmith
