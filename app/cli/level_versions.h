#pragma once

#include "zonesmith/authoring/merging/level_version.h"

namespace zonesmith::cli {

/// Reads `file`, which may be git's temporary copy of the level at `pathInRepository`. Paths in it then start from
/// that level's folder, and messages name that level and the `side`. Throws FileError.
[[nodiscard]] LevelVersion readVersion(const std::string& file, const std::string& pathInRepository,
                                       std::string_view side, bool mayBeEmpty);

} // namespace zonesmith::cli
