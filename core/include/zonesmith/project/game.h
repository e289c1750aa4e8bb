#pragma once

#include "zonesmith/model/items.h"
#include "zonesmith/model/project.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace zonesmith {

/// Where a Tiled world or an LDtk world puts a level.
struct WorldPlace {
    std::string world; ///< Its name. Levels of different worlds have nothing to do with each other.
    Vec2 at;           ///< Of the level's origin.
    int floor = 0;
    bool isInRow = false;  ///< The world only lists its levels, so none has a neighbour.
    std::size_t order = 0; ///< Among the levels of an LDtk project.

    bool operator==(const WorldPlace&) const = default;
};

struct GameLevel {
    std::shared_ptr<const Level> level; ///< Null if its file can't be read.
    std::string error;                  ///< Then, why.
    bool hasLostMap = false;            ///< Its map is no longer there, so no door leads to it.
    std::optional<WorldPlace> place;
    bool hasStaleLinks = false; ///< Its file does not name the project, or its types, as they are called now.
};

/// A project with its levels read. A copy shares them. Levels are known by their place in the project's list.
struct Game {
    std::shared_ptr<const Project> project;
    std::vector<GameLevel> levels;
    std::vector<std::string> worldErrors; ///< Of world files that can't be read.

    [[nodiscard]] const std::string& nameOf(std::size_t level) const { return project->levels[level].name; }
    /// The file and the part: as the level has them, or else as the project lists them.
    [[nodiscard]] std::pair<const std::filesystem::path&, const std::string&> mapOf(std::size_t level) const;
    /// Whether what the level holds can be told: it was read, and its map has been imported.
    [[nodiscard]] bool isKnown(std::size_t level) const;
};

/// A level, or something in it.
struct Spot {
    std::size_t level = 0;
    std::optional<ItemRef> item;
    std::optional<Vec2> at;

    bool operator==(const Spot&) const = default;
};

/// Reads the levels on all cores, and the worlds, but no Tiled map. Throws only Cancelled.
[[nodiscard]] Game readGame(Project project);

/// Reads one level's file again, and sees whether its map is there.
void rereadLevel(Game& game, std::size_t level);

/// Reads the worlds again: which LDtk levels there are, and each level's place.
void placeLevels(Game& game);

/// The game after a change to its project. Levels that it had already are not read again, but inherit anew.
[[nodiscard]] Game withProject(const Game& game, Project project);

/// The game of a level that names a project, with this level in place of the one on disk, and its number. If the
/// project does not list it, it is added. Throws FileError.
[[nodiscard]] std::pair<Game, std::size_t> gameAround(Level level);

/// A game of one level that has no project, for the doors within it.
[[nodiscard]] Game gameOfOneLevel(std::shared_ptr<const Level> level, const std::string& name);

/// Its map could not be read when the level was made.
[[nodiscard]] bool awaitsFirstImport(const Level& level);

/// Its map's, or empty for a level that has none.
[[nodiscard]] Box mapBoundsOf(const Level& level);

/// Its map's file name without the suffix, or its LDtk identifier. Empty without a map.
[[nodiscard]] std::string mapNameOf(const Level& level);

/// For a level that no project lists: its map's name, or else its file's.
[[nodiscard]] std::string nameOfLoneLevel(const Level& level, const std::filesystem::path& file);

} // namespace zonesmith
