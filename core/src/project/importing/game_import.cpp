#include "level_import.h"
#include "level_list.h"
#include "moved_arrivals.h"
#include "shared_types.h"
#include "zonesmith/base/files.h"
#include "zonesmith/maps/submaps.h"
#include "zonesmith/model/level_file.h"
#include "zonesmith/model/types_file.h"
#include "zonesmith/model/types_merge.h"
#include "zonesmith/project/file_batch.h"
#include "zonesmith/project/parallel.h"

#include <map>

namespace zonesmith {
namespace importing {

Level importLevel(const Level& level, const Map& map, const Project& project, DeletedObjects deleted,
                  LevelImport& outcome) {
    Edit edit(level);
    MapSource source = *level.settings.map;
    if (awaitsFirstImport(level)) {
        source.layers = defaultLayerKeys(map);
        outcome.summary = importMap(edit, source, map, deleted);
    } else {
        outcome.summary = importMapAgain(edit, source, map, deleted);
    }
    std::erase(outcome.summary.notes, movedAloneNote);
    for (const MapWarning& warning : map.warnings) {
        outcome.warnings.push_back(warning.message);
    }
    const Change change = edit.finish();
    outcome.isChanged = outcome.isChanged || !change.empty();
    Level result = level;
    change.applyTo(result);
    // It may have a new layer for which the project has a rule.
    inherit(result.settings, project, level.settings.project->levelName);
    return result;
}

void takeImportedLevels(GameImport& imported, std::vector<std::optional<Level>> levels) {
    Project project = *imported.game.project;
    const auto sharesTypes = [&](const Level& level) {
        const std::optional<SharedTypes>& own = level.settings.sharedTypes;
        return project.types && project.types->error.empty() && own && own->file == project.types->file;
    };
    for (std::size_t i = 0; i < levels.size(); ++i) {
        GameLevel& one = imported.game.levels[i];
        if (levels[i] && sharesTypes(*levels[i])) {
            const TypeList& base = one.level->settings.sharedTypes->types;
            if (const TypeList& changed = levels[i]->settings.sharedTypes->types; changed != base) {
                project.types->types = mergeTypes(base, project.types->types, changed, TypesSide::Mine);
            }
            shareNewTypes(levels[i]->settings, one.level->settings, project.types->types);
        }
    }
    for (std::size_t i = 0; i < levels.size(); ++i) {
        GameLevel& one = imported.game.levels[i];
        if (!levels[i] && one.level) {
            levels[i] = *one.level;
        }
        if (levels[i]) {
            if (sharesTypes(*levels[i])) {
                levels[i]->settings.sharedTypes = project.types;
            }
            one.level = std::make_shared<const Level>(std::move(*levels[i]));
        }
    }
    imported.game.project = std::make_shared<const Project>(std::move(project));
}

} // namespace importing

namespace {

/// The game with its list of levels as the maps now are.
GameImport withMapNews(const Game& game) {
    const MapNews news = lookForMaps(game);
    importing::Listing listing{*game.project, game.levels};
    for (std::size_t i = 0; i < game.levels.size(); ++i) {
        std::tie(listing.project.levels[i].map, listing.project.levels[i].part) = game.mapOf(i);
    }
    for (const std::size_t level : news.removed) {
        listing.lines.push_back("The map of \"" + game.nameOf(level) +
                                "\" has gone. The level stays until you remove it.");
    }
    std::erase_if(listing.project.worlds, [](const std::filesystem::path& world) {
        std::error_code absent;
        return !exists(world, absent);
    });
    std::ranges::copy_if(
        news.worlds, std::back_inserter(listing.project.worlds),
        [&](const std::filesystem::path& world) { return std::ranges::count(game.project->worlds, world) == 0; });
    GameImport imported{.errors = news.errors};
    importing::remakeMissingLevels(listing, news);
    importing::followRenamedMaps(listing, news);
    try {
        importing::listNewMaps(listing, news);
        for (const FoundMap& map : news.added) {
            listing.lines.push_back("Added " + mapInWords(listing.project, map) + '.');
        }
    } catch (const FileError& error) {
        imported.errors.emplace_back(error.what());
    }
    importing::orderLdtkLevels(listing);

    std::map<std::filesystem::path, const Level*> before;
    for (std::size_t i = 0; i < game.levels.size(); ++i) {
        before[game.project->levels[i].file] = game.levels[i].level.get();
    }
    for (std::size_t i = 0; i < listing.levels.size(); ++i) {
        const auto same = before.find(listing.project.levels[i].file);
        imported.levels.push_back({.isNew = same == before.end(),
                                   .isChanged = same == before.end() || same->second != listing.levels[i].level.get() ||
                                                (same->second && listing.levels[i].hasStaleLinks)});
    }
    imported.game =
        withProject({std::make_shared<const Project>(listing.project), std::move(listing.levels)}, listing.project);
    imported.lines = std::move(listing.lines);
    return imported;
}

} // namespace

GameImport importGame(const Game& game, DeletedObjects deleted) {
    const KeptMapFiles parsedOnce;
    GameImport imported = withMapNews(game);
    imported.formerTypes = game.project->types ? game.project->types->types : TypeList();
    std::vector<std::optional<Level>> levels(imported.levels.size());
    forEachInParallel(levels.size(), [&](std::size_t i) {
        const GameLevel& one = imported.game.levels[i];
        imported.levels[i].error = one.error;
        if (!one.level || !one.level->settings.map || one.hasLostMap) {
            return;
        }
        try {
            const MapSource& source = *one.level->settings.map;
            if (std::error_code absent; is_other(source.file, absent)) {
                throw FileError(source.file, "", "this is not an ordinary file");
            }
            levels[i] = importing::importLevel(*one.level, readMap(source), *imported.game.project, deleted,
                                               imported.levels[i]);
        } catch (const std::runtime_error& error) {
            imported.levels[i].error = error.what();
        }
    });
    const Game before = imported.game;
    importing::takeImportedLevels(imported, std::move(levels));
    importing::carryArrivalsAcrossLevels(imported, before);
    return imported;
}

GameImport importOfOneLevel(const Level& before, Level after, const ImportSummary& summary) {
    const auto [game, number] = gameAround(before);
    GameImport imported{.game = game, .formerTypes = game.project->types ? game.project->types->types : TypeList()};
    imported.levels.resize(game.levels.size());
    imported.levels[number] = {.summary = summary, .isChanged = true};
    std::vector<std::optional<Level>> levels(game.levels.size());
    levels[number] = std::move(after);
    importing::takeImportedLevels(imported, std::move(levels));
    importing::carryArrivalsAcrossLevels(imported, game);
    return imported;
}

void saveImport(const GameImport& imported) {
    const Project& project = *imported.game.project;
    std::vector<FileText> files(project.levels.size());
    forEachInParallel(files.size(), [&](std::size_t i) {
        if (imported.levels[i].isChanged) {
            files[i] = {project.levels[i].file, formatLevel(*imported.game.levels[i].level, project.levels[i].file)};
        }
    });
    std::erase_if(files, [](const FileText& one) { return one.file.empty(); });
    std::error_code absent;
    if (const std::optional<SharedTypes>& types = project.types; types && types->error.empty()) {
        if (!exists(types->file, absent)) {
            files.push_back({types->file, formatSharedTypes(*types)});
        } else if (types->types != imported.formerTypes) {
            SharedTypes onDisk = loadSharedTypes(types->file);
            if (!onDisk.error.empty()) {
                throw FileError(project.file, "", "its types can't be updated: " + onDisk.error);
            }
            onDisk.types = mergeTypes(imported.formerTypes, types->types, onDisk.types, TypesSide::Theirs);
            files.push_back({types->file, formatSharedTypes(onDisk)});
        }
    }
    // A project that says the same keeps the layout that its owner gave it.
    if (std::string text = formatProject(project);
        !exists(project.file, absent) || formatProject(readProjectFile(project.file)) != text) {
        files.push_back({project.file, std::move(text)});
    }
    writeAllOrNone(files);
}

} // namespace zonesmith
