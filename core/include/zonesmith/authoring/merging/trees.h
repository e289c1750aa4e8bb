#pragma once

#include "zonesmith/model/level.h"

// Zones, probes and settings as the JSON that a level file holds, so that a new key needs no code to be merged.
// Reading a tree throws FileError.

namespace zonesmith::merging {

/// The keys of its geometry are gathered under "shape".
[[nodiscard]] Value treeOf(const Zone& zone);
[[nodiscard]] Value treeOf(const Probe& probe);
/// Without what they remember of the map, which is nobody's change.
[[nodiscard]] Value treeOf(const Settings& settings, const std::filesystem::path& file);

void readTree(const Value& tree, Zone& zone);
void readTree(const Value& tree, Probe& probe);
[[nodiscard]] Settings settingsFromTree(const Value& tree, const std::filesystem::path& file);

/// From what a zone's tree has under "shape".
[[nodiscard]] Shape shapeFromTree(const Value& tree);

} // namespace zonesmith::merging
