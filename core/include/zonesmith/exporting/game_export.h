#pragma once

#include "zonesmith/exporting/targets.h"
#include "zonesmith/project/links.h"

#include <span>
#include <vector>

namespace zonesmith {

inline constexpr std::string_view indexFileName = "zonesmith-index.json";

struct GameExport {
    std::vector<std::vector<ExportOutcome>> levels; ///< For each of the game's, what became of each of its targets.
    std::vector<std::filesystem::path> shared;      ///< The indexes, types and loaders that were written.
    std::vector<std::string> warnings;
    std::vector<std::string> errors; ///< Those that belong to no level.
};

/// Throws FileError if a project's target has no `{level}` in its path, or its name does not suit its format.
void checkProjectTarget(const ExportTarget& target);

/// Runs every level's targets on all cores, and writes an index for each of the project's, and each loader once. One
/// that fails does not stop the others. Throws only Cancelled.
[[nodiscard]] GameExport exportGame(const Game& game);

/// The same, but to this one target of the project's kind, whatever the project and its levels have.
[[nodiscard]] GameExport exportGame(const Game& game, const ExportTarget& target);

/// Only the indexes, types and loaders, as after one level has been exported by itself.
[[nodiscard]] GameExport exportSharedFiles(const Game& game);

} // namespace zonesmith
