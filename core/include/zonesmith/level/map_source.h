#pragma once

#include "zonesmith/format/value.h"

#include <filesystem>
#include <map>

namespace zonesmith {

/// The Tiled map or LDtk project that a level lies over, and what was taken from it.
struct MapSource {
    std::filesystem::path file;
    std::string part;                ///< The key of an LDtk level or world. Empty for the first world.
    std::vector<std::string> layers; ///< The keys of the layers that became zones.
    /// Where tilesets, templates and images are now, by where the map says that they are.
    std::map<std::filesystem::path, std::filesystem::path> relocations;
    double opacity = 1;
    Object unknown;

    bool operator==(const MapSource&) const = default;
};

} // namespace zonesmith
