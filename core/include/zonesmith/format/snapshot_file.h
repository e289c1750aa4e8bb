#pragma once

#include "zonesmith/model/snapshot_file.h"

namespace zonesmith {

// As `readSnapshotFile`, but with conflicts among the unknown keys.
[[nodiscard]] Snapshot loadSnapshot(const std::filesystem::path& file);

} // namespace zonesmith
