#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/model/snapshot_file.h"

namespace zonesmith {

// As `readSnapshotFile`, but with conflicts among the unknown keys.
[[nodiscard]] ZONESMITH_API Snapshot loadSnapshot(const std::filesystem::path& file);

} // namespace zonesmith
