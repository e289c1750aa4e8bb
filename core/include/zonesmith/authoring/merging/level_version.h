#pragma once

#include "zonesmith/model/level.h"

namespace zonesmith {

/// One state of a level. Paths are compared as `file` would spell them, so versions may lie in different folders.
struct LevelVersion {
    Level level;
    std::filesystem::path file;
};

} // namespace zonesmith
