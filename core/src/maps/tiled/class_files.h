#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

// Where a map's classes are defined, which the map itself does not say.

namespace zonesmith::tiled {

enum class ProjectSearch : std::uint8_t {
    Above,          ///< In the map's folder and those above it.
    AboveAndBeside, ///< Also in the folders beside the nearest of those, for a project that lists the map's.
};

/// The nearest .tiled-project or objecttypes.xml. Empty when there is none.
[[nodiscard]] std::filesystem::path findProjectFile(const std::filesystem::path& mapFile, ProjectSearch search);

/// propertytypes.json and objecttypes.json, from the nearest folder at or above the map that has either.
[[nodiscard]] std::vector<std::filesystem::path> findExportedTypes(const std::filesystem::path& mapFile);

} // namespace zonesmith::tiled
