#pragma once

#include "zonesmith/authoring/merging/level_version.h"

namespace zonesmith {

struct MergedLevel {
    Level level;                        ///< With each conflict recorded in it. Its paths start from our file.
    std::vector<std::string> conflicts; ///< A message for each that this merge found.
};

/// Takes what each side changed since `base`. Where both changed one value, the level holds ours, or theirs if we
/// removed it. Throws FileError if the result could not be read.
[[nodiscard]] MergedLevel mergeLevels(const LevelVersion& base, const LevelVersion& ours, const LevelVersion& theirs);

} // namespace zonesmith
