#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/model/level.h"

#include <filesystem>

// A snapshot is a level file with one more key, "recovery". Failures throw FileError.

namespace zonesmith {

/// A level with unsaved changes, and what it was read from.
struct Snapshot {
    Level level;                                            ///< Its shared types are as edited.
    std::filesystem::path file;                             ///< Empty for a level that was never saved.
    std::string fileStamp;                                  ///< Tells that version of the file from others.
    std::optional<std::vector<ZoneType>> sharedTypesAsRead; ///< None for a types file that was not yet made.
};

ZONESMITH_API void saveSnapshot(Snapshot snapshot, const std::filesystem::path& file);
[[nodiscard]] ZONESMITH_API Snapshot readSnapshotFile(const std::filesystem::path& file);

} // namespace zonesmith
