#pragma once

#include "zonesmith/import/map.h"
#include "zonesmith/level/change.h"

namespace zonesmith {

struct ImportSummary {
    std::size_t added = 0;
    std::size_t updated = 0;
    std::size_t removed = 0;
    /// Sentences that count each kind of object in the map, and say what became of them.
    std::vector<std::string> lines;
};

/// Whether a file is for `readMap`, not one of our own: by its suffix, or failing that by its text. Throws FileError.
[[nodiscard]] bool isMapFile(const std::filesystem::path& file);

[[nodiscard]] std::vector<std::string> defaultLayerKeys(const Map& map);

/// Makes `source` the level's map, and the objects of its chosen layers zones and probes.
///
/// Importing again takes from the map only what changed there since the last time, so what was added or edited in the
/// level stays. What has left the map or the chosen layers is removed. Throws std::runtime_error rather than remove
/// anything while an LDtk level file is missing.
ImportSummary importMap(Edit& edit, const MapSource& source, const Map& map);

} // namespace zonesmith
