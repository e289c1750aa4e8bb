#pragma once

#include "zonesmith/maps/map.h"

namespace zonesmith {

/// An LDtk project's worlds and levels, without reading what they hold, so that one level can be chosen from a world
/// that is too large or has a damaged level. None for a Tiled map. Throws FileError.
[[nodiscard]] std::vector<Submap> readSubmaps(const std::filesystem::path& file);

// For readers.

[[nodiscard]] std::vector<Submap> submapsOfLdtkProject(const std::filesystem::path& file, const Value& root);

} // namespace zonesmith
