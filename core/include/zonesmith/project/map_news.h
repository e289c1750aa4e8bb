#pragma once

#include "zonesmith/project/game.h"

#include <filesystem>
#include <string>
#include <vector>

namespace zonesmith {

/// A Tiled map or an LDtk level.
struct FoundMap {
    std::filesystem::path file;
    std::string part; ///< The key of an LDtk level.
    std::string name; ///< The file's without its suffix, or the LDtk identifier.

    bool operator==(const FoundMap&) const = default;
};

struct RenamedMap {
    std::size_t level = 0;
    FoundMap now;

    bool operator==(const RenamedMap&) const = default;
};

/// How the game's folders differ from what its project lists.
struct MapNews {
    std::vector<FoundMap> added;
    std::vector<RenamedMap> renamed; ///< Or moved. They are known again by their content.
    std::vector<std::size_t> removed;
    std::vector<std::string> errors;                ///< Of LDtk projects whose levels can't be listed, and of folders.
    std::vector<std::filesystem::path> worlds;      ///< All that there are now.
    std::vector<std::filesystem::path> folders;     ///< Those that hold maps, to watch.
    std::vector<std::filesystem::path> strayLevels; ///< Level files that the project does not list.
    std::vector<std::string> passedOver;            ///< Sentences on files that are only copies or helpers of maps.

    bool operator==(const MapNews&) const = default;
};

/// Throws only Cancelled.
[[nodiscard]] MapNews lookForMaps(const Game& game);

/// The game as doors see it: a map that has only moved to another folder is not lost.
[[nodiscard]] Game withMovedMapsFound(Game game, const MapNews& news);
/// The same, which looks only if a map is lost.
[[nodiscard]] Game withMovedMapsFound(const Game& game);

/// Its path from the project's folder, and an LDtk level's name.
[[nodiscard]] std::string mapInWords(const Project& project, const FoundMap& map);

/// What the project's `ignored` needs to leave it out.
[[nodiscard]] std::string ignorePatternFor(const Project& project, const FoundMap& map);

} // namespace zonesmith
