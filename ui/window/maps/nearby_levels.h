#pragma once

#include "workspace.h"
#include "zonesmith/model/level_links.h"

namespace zonesmith {

struct NearbyLevel {
    QString path;              ///< Empty for an open level that was never saved.
    LevelView* view = nullptr; ///< Null unless it is open.
    LevelLinks links;
};

/// The open levels, then the recent ones, then those in the folders around `file`, the nearest first. Long work.
/// Throws Cancelled.
[[nodiscard]] std::vector<NearbyLevel> levelsAround(const QString& file, const Workspace& workspace);

/// By any path, and whether or not it exists.
[[nodiscard]] bool nameOneFile(const std::filesystem::path& a, const std::filesystem::path& b);

} // namespace zonesmith
