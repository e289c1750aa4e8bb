#pragma once

#include "zonesmith/authoring/points/point_units.h"
#include "zonesmith/model/settings.h"

namespace zonesmith {

/// What a game that loads such an export measures in.
[[nodiscard]] PointUnits unitsOf(const ExportOptions& options);

/// The units of the level's export targets, then of the presets. Each comes once, and level pixels not at all.
[[nodiscard]] std::vector<NamedUnits> knownUnits(const Settings& settings);

} // namespace zonesmith
