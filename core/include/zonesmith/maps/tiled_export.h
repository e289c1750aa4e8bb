#pragma once

#include "zonesmith/model/level.h"

#include <filesystem>

namespace zonesmith {

/// Whether `file` ends in .tmx or .tmj, in any case.
[[nodiscard]] bool hasTiledSuffix(const std::filesystem::path& file);

/// Writes the zones and markers as a new Tiled map, XML or JSON by its suffix, with an object layer for each layer.
/// A zone with holes, and with `convexParts` any polygon, is written as its convex parts.
///
/// Throws ExportRefused for shape errors, and FileError, also when `file` is the level's own map. Then `file` stays
/// as it was.
void exportTiledMap(const Level& level, const std::filesystem::path& file, bool convexParts);

} // namespace zonesmith
