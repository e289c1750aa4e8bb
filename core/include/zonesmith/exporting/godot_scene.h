#pragma once

#include "zonesmith/model/level.h"

namespace zonesmith {

/// The text of a .tscn file with an Area2D for each zone, in zone order, and then a node for each marker. Throws
/// ExportRefused.
[[nodiscard]] std::string formatGodotScene(const Level& level, const ExportOptions& options,
                                           const SceneOptions& scene = {});

} // namespace zonesmith
