#pragma once

#include "folders.h"
#include "zonesmith/geometry/convexity.h"
#include "zonesmith/maps/import.h"
#include "zonesmith/model/level_file.h"

namespace zonesmith::test {

/// With every layer, an LDtk project's IntGrids included.
[[nodiscard]] inline Level importedWhole(MapSource source, const Map& map) {
    for (const MapLayer& layer : map.layers) {
        source.layers.push_back(layer.key);
    }
    Level level;
    Edit edit(level);
    importMap(edit, source, map);
    edit.finish().applyTo(level);
    return level;
}

[[nodiscard]] inline Level importedWhole(const MapSource& source) { return importedWhole(source, readMap(source)); }

/// Splits concave zones, and removes those with other shape errors.
inline void makeExportable(Level& level) {
    Edit edit(level);
    level.zones.forEach([&](Slot slot, const Zone& zone) {
        if (const Convexity found = judgeShape(zone.shape); !found.isUsable()) {
            edit.zones.remove(slot);
        } else if (found.verdict == Verdict::Concave) {
            edit.zones.modify(slot).shape.split = true;
        }
    });
    edit.finish().applyTo(level);
}

/// The shared folder's levels, Tiled maps and LDtk projects. The folder must exist.
[[nodiscard]] inline std::vector<Level> exportableRealLevels() {
    std::vector<Level> levels;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(sharedDir() / "levels")) {
        const std::filesystem::path suffix = entry.path().extension();
        if (suffix == ".zones") {
            levels.push_back(readLevelFile(entry.path()));
        } else if (suffix == ".tmx" || suffix == ".tmj" || suffix == ".ldtk") {
            levels.push_back(importedWhole({.file = entry.path()}));
        }
    }
    std::ranges::for_each(levels, makeExportable);
    return levels;
}

} // namespace zonesmith::test
