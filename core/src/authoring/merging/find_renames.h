#pragma once

#include "zonesmith/authoring/merging/names.h"

namespace zonesmith::merging {

/// A file holds no history, so a rename shows only as a name that went and one that came for the same thing. In doubt
/// it is none: what the other side did to a removed thing is a conflict, and so is never lost.
/// Zones must have the same ids in both, for any other kind, and types the same names, for fields.
[[nodiscard]] Renames findRenames(const LevelVersion& base, const LevelVersion& side, const NameSet& set);

} // namespace zonesmith::merging
