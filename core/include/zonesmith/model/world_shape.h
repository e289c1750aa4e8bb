#pragma once

#include "zonesmith/model/level.h"

namespace zonesmith {

/// Throws ExportRefused when the options are impossible or any zone has a shape error.
void checkExportable(const Level& level, const ExportOptions& options);

/// Throws FileError when `file` is the map that the level lies over.
void checkNotOwnMap(const Level& level, const std::filesystem::path& file);

/// An exportable zone's shape in the game file's coordinates, with no repeated vertex, the outline of positive
/// shoelace area and the holes of negative. Throws ExportRefused when the scale spoils it.
[[nodiscard]] Shape worldShapeOf(const Zone& zone, const ExportOptions& options);

/// The sum without the noise of rounding, so that a point which is moved and moved back is where it was.
[[nodiscard]] Vec2 tidySum(Vec2 point, Vec2 shift);

[[nodiscard]] Vec2 inWorldUnits(Vec2 point, const ExportOptions& options);
/// Throws ExportRefused.
[[nodiscard]] Vec2 worldPlaceOf(const Probe& marker, const ExportOptions& options);

} // namespace zonesmith
