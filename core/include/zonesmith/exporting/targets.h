#pragma once

#include "zonesmith/model/level.h"
#include "zonesmith/project/game.h"

#include <span>

// `levelFile` is where the level is saved, or empty. `game` is the level's, if it is at hand: it saves reading that.

namespace zonesmith {

/// A Godot scene for .tscn, a Tiled map for .tmx and .tmj, and otherwise a game file.
[[nodiscard]] ExportFormat exportFormatOf(const std::filesystem::path& file);

/// The target's own file, then its loader's, then its generated types.
[[nodiscard]] std::vector<std::filesystem::path> filesWrittenBy(const ExportTarget& target);

/// Throws FileError when the target's name does not suit its format, or it would overwrite a file that the level is
/// made of or that another of `all` writes.
void checkExportTarget(const Level& level, const std::filesystem::path& levelFile, const ExportTarget& target,
                       std::span<const ExportTarget> all = {});

/// The level with only the target's layers, and the terrain if it asks for that, measured from its origin. Throws
/// std::runtime_error.
[[nodiscard]] Level levelForTarget(const Level& level, const ExportTarget& target, const Game* game = nullptr);

[[nodiscard]] std::size_t markerCountFor(const Level& level, const ExportTarget& target);

/// Those that the target lists and the level does not have.
[[nodiscard]] std::vector<std::string> missingLayersOf(const Level& level, const ExportTarget& target);

/// Checks the target, writes its files and returns the number of zones. Throws ExportRefused or FileError.
std::size_t writeExport(const Level& level, const std::filesystem::path& levelFile, const ExportTarget& target,
                        std::span<const ExportTarget> all = {}, const Game* game = nullptr);

/// What the origin and Box2D would do wrong with an export that has succeeded.
[[nodiscard]] std::vector<std::string> warningsFor(const Level& level, const ExportTarget& target);

struct ExportOutcome {
    std::filesystem::path file;
    std::size_t zones = 0;
    std::string error;        ///< Empty when all was written.
    bool isRefused = false;   ///< The error lies in the zones' shapes, not in a file.
    bool isCancelled = false; ///< Its file is as it was, and no later target ran.
    std::string warning;
    std::size_t markers = 0;
};

enum class WhichTargets : std::uint8_t { All, OnSave };

/// Runs the level's own targets. One that fails does not stop the others.
[[nodiscard]] std::vector<ExportOutcome> runExportTargets(const Level& level, const std::filesystem::path& levelFile,
                                                          WhichTargets which, const Game* game = nullptr);

} // namespace zonesmith
