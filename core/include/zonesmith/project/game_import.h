#pragma once

#include "zonesmith/maps/import.h"
#include "zonesmith/project/game.h"

#include <filesystem>
#include <string>
#include <vector>

namespace zonesmith {

struct LevelImport {
    ImportSummary summary;
    std::vector<std::string> warnings; ///< Of its map.
    std::string error;                 ///< Why its map could not be taken. The level is then as it was.
    bool isNew = false;
    bool isChanged = false; ///< Its file needs writing.
};

/// A game with its maps taken in. Nothing of it is on disk before `saveImport`.
struct GameImport {
    Game game;
    std::vector<LevelImport> levels; ///< One for each of the game's.
    std::vector<std::string> lines;  ///< Sentences on what was guessed, and on maps that came, moved or went.
    std::vector<std::string> errors; ///< Those that belong to no level.
    std::vector<ZoneType> formerTypes;
};

/// Finds the maps in and below `folder`, guesses their rules and doors, and makes a level of each. Throws FileError if
/// there is no map, or if `projectFile` exists.
[[nodiscard]] GameImport makeGame(const std::filesystem::path& folder, const std::filesystem::path& projectFile);

/// Imports each level's map again, follows maps that were renamed, and makes levels of new ones. A level whose map has
/// gone stays. Throws only Cancelled.
[[nodiscard]] GameImport importGame(const Game& game, DeletedObjects deleted = DeletedObjects::LeaveOut);

/// What follows for its game when one listed level has taken its map: types to share, and doors that lead to a point in
/// it. Throws FileError.
[[nodiscard]] GameImport importOfOneLevel(const Level& before, Level after, const ImportSummary& summary);

/// Writes the changed levels, the types and the project: all or none. Throws FileError or Cancelled.
void saveImport(const GameImport& imported);

/// Takes a level off the list, and has its map ignored if that is still there. No file is deleted.
void removeLevel(Project& project, const Game& game, std::size_t level);

/// Lists a level file under a name that is free, and gives that. The level must `inherit`, and be saved.
std::string addLevel(Project& project, const Level& level, const std::filesystem::path& file);

} // namespace zonesmith
