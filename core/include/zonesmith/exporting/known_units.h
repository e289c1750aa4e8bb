#pragma once

#include "zonesmith/authoring/points/point_units.h"
#include "zonesmith/model/settings.h"

namespace zonesmith {

/// What a game that loads such an export measures in.
[[nodiscard]] PointUnits unitsOf(const ExportOptions& options);
/// With the target's origin. Throws FileError.
[[nodiscard]] PointUnits unitsOf(const ExportTarget& target, const Settings& settings);

/// The units of the level's export targets, then of the presets. Each comes once, and level pixels not at all,
/// nor a target whose origin needs a map that can't be read.
[[nodiscard]] std::vector<NamedUnits> knownUnits(const Settings& settings);

} // namespace zonesmith
