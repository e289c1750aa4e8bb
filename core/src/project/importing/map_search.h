#pragma once

#include "zonesmith/model/project.h"

#include <set>

namespace zonesmith::importing {

struct FoundFiles {
    std::vector<std::filesystem::path> tiled;
    std::vector<std::filesystem::path> ldtk;
    std::vector<std::filesystem::path> worlds;
    std::vector<std::filesystem::path> levels;
    std::vector<std::string> passedOver; ///< Sentences.
    std::vector<std::string> errors;
};

/// In and below the project's folders, each list in order. The `known` maps are taken as that, and not opened.
[[nodiscard]] FoundFiles searchFolders(const Project& project, const std::set<std::filesystem::path>& known);

/// "map2" comes before "map10".
[[nodiscard]] bool comesFirst(std::string_view a, std::string_view b);

/// From the project's folder, with forward slashes.
[[nodiscard]] std::string pathInProject(const Project& project, const std::filesystem::path& file);

[[nodiscard]] bool isIgnored(const Project& project, const std::string& path);

} // namespace zonesmith::importing
