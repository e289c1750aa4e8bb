#pragma once

#include "zonesmith/model/level.h"

namespace zonesmith::importing {

/// Moves into `shared` the types that an import has just added to a level, which had `before`. One stays the level's
/// own if the two would give some zone other values.
void shareNewTypes(Settings& settings, const Settings& before, std::vector<ZoneType>& shared);

} // namespace zonesmith::importing
