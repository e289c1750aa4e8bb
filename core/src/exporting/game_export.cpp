#include "zonesmith/exporting/game_export.h"

#include "game_index.h"
#include "target_files.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/letter_case.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/exporting/generated_types.h"
#include "zonesmith/exporting/loaders.h"
#include "zonesmith/maps/submaps.h"
#include "zonesmith/model/types_file.h"
#include "zonesmith/project/file_batch.h"
#include "zonesmith/project/map_news.h"
#include "zonesmith/project/parallel.h"

#include <map>

namespace zonesmith {
namespace {

/// The deepest folder that is the same for all levels.
std::filesystem::path commonFolderOf(const ExportTarget& target) {
    std::filesystem::path folder = target.path.parent_path();
    while (utf8FromPath(folder).find(levelPlaceholder) != std::string::npos && folder.has_relative_path()) {
        folder = folder.parent_path();
    }
    return folder;
}

/// Two copies of one loader stop a Unity project compiling, so the first target that asks for it gets it.
std::map<Loader, std::filesystem::path> loaderFolders(const Game& game) {
    std::map<Loader, std::filesystem::path> folders;
    const auto note = [&](const std::vector<ExportTarget>& targets) {
        for (const ExportTarget& target : targets) {
            if (target.format == ExportFormat::Game) {
                folders.try_emplace(target.loader, commonFolderOf(target));
            }
        }
    };
    note(game.project->exports);
    for (const GameLevel& one : game.levels) {
        if (one.level) {
            note(one.level->settings.exports);
        }
    }
    return folders;
}

TypeCatalogue typesOfGame(const Game& game) {
    TypeCatalogue catalogue;
    for (const GameLevel& one : game.levels) {
        if (one.level) {
            catalogue.addTypesOf(one.level->settings);
        }
    }
    return catalogue;
}

void writeSharedFiles(const Game& game, std::span<const Link> links, GameExport& done) {
    const auto attempt = [&](const std::filesystem::path& file, const auto& write) {
        try {
            write();
            done.shared.push_back(file);
        } catch (const FileError& error) {
            done.errors.emplace_back(error.what());
        }
    };
    std::map<std::filesystem::path, int> indexes;
    for (const ExportTarget& target : game.project->exports) {
        const std::filesystem::path folder = commonFolderOf(target);
        std::filesystem::path file = folder / indexFileName;
        if (const int count = ++indexes[folder]; count > 1) {
            file.replace_filename(file.stem().concat('-' + std::to_string(count) + ".json"));
        }
        attempt(file, [&] {
            checkProjectTarget(target);
            writeAllOrNone(std::array{FileText{file, formatGameIndex(game, links, target, folder)}});
        });
        if (const std::filesystem::path name = typesFileOf(target).filename(); !name.empty()) {
            const TypeCatalogue catalogue = typesOfGame(game);
            attempt(folder / name, [&] { writeTypesFile(folder / name, catalogue.types(), target.types); });
            done.warnings.insert(done.warnings.end(), catalogue.clashes().begin(), catalogue.clashes().end());
        }
    }
    for (const auto& [loader, folder] : loaderFolders(game)) {
        for (const std::string_view name : loaderFileNames(loader)) {
            const std::filesystem::path file = folder / name;
            attempt(file, [&] { writeLoaderFile(file); });
        }
    }
}

/// For each level, why it must not be exported, or nothing.
std::vector<std::string> refusalsOf(const Game& game) {
    std::vector<std::string> refusals(game.levels.size());
    std::map<std::string, std::size_t> writers;
    for (std::size_t level = 0; level < game.levels.size(); ++level) {
        const GameLevel& one = game.levels[level];
        if (!game.isKnown(level)) {
            refusals[level] = one.level ? "its map has not been imported yet" : one.error;
            continue;
        }
        for (const ExportTarget& target : one.level->settings.exports) {
            const std::size_t first = writers.try_emplace(lowerCase(utf8FromPath(target.path)), level).first->second;
            if (first != level) {
                refusals[level] =
                    FileError(target.path, "",
                              "level \"" + game.nameOf(first) + "\" writes this file too; give each its own")
                        .what();
            }
        }
    }
    return refusals;
}

} // namespace

void checkProjectTarget(const ExportTarget& target) {
    checkNameSuitsFormat(target);
    if (utf8FromPath(target.path).find(levelPlaceholder) == std::string::npos) {
        throw FileError(target.path, "",
                        "a project's target needs " + std::string(levelPlaceholder) +
                            " in its path, or all levels would write one file");
    }
}

GameExport exportGame(const Game& game) {
    GameExport done;
    done.levels.resize(game.levels.size());
    try {
        std::ranges::for_each(game.project->exports, checkProjectTarget);
    } catch (const FileError& error) {
        done.errors.emplace_back(error.what());
        return done;
    }
    const KeptMapFiles parsedOnce;
    const std::vector<Link> links = linksOf(withMovedMapsFound(game));
    const std::vector<std::string> refusals = refusalsOf(game);
    forEachInParallel(game.levels.size(), [&](std::size_t number) {
        if (!refusals[number].empty()) {
            done.levels[number] = {{.file = game.project->levels[number].file, .error = refusals[number]}};
            return;
        }
        Level level = withDoors(game, links, number);
        for (ExportTarget& target : level.settings.exports) {
            target.loader = Loader::None;
        }
        done.levels[number] = runExportTargets(level, game.project->levels[number].file, WhichTargets::All, &game);
    });
    stopIfCancelled();
    writeSharedFiles(game, links, done);
    if (const auto broken = std::ranges::count_if(links, &Link::isBroken); broken > 0) {
        done.warnings.push_back(std::to_string(broken) + (broken == 1 ? " door is" : " doors are") +
                                " broken. Game Problems and the check command say which");
    }
    if (std::string warning = sharedTypesWarning({.sharedTypes = game.project->types}); !warning.empty()) {
        done.warnings.push_back(std::move(warning));
    }
    return done;
}

GameExport exportGame(const Game& game, const ExportTarget& target) {
    Project project = *game.project;
    project.exports = {target};
    Game redirected = game;
    redirected.project = std::make_shared<const Project>(std::move(project));
    for (std::size_t number = 0; number < game.levels.size(); ++number) {
        if (std::shared_ptr<const Level>& read = redirected.levels[number].level) {
            Level level = *read;
            level.settings.exports = {targetForLevel(target, game.nameOf(number))};
            level.settings.project->exports = level.settings.exports;
            read = std::make_shared<const Level>(std::move(level));
        }
    }
    return exportGame(redirected);
}

GameExport exportSharedFiles(const Game& game) {
    GameExport done;
    writeSharedFiles(game, linksOf(withMovedMapsFound(game)), done);
    return done;
}

} // namespace zonesmith
