#include "zonesmith/exporting/targets.h"

#include "target_files.h"
#include "zonesmith/authoring/edits/layer_edits.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/checks/box2d_export.h"
#include "zonesmith/exporting/generated_types.h"
#include "zonesmith/exporting/godot_scene.h"
#include "zonesmith/exporting/loaders.h"
#include "zonesmith/exporting/origins.h"

#include "zonesmith/base/paths.h"
#include "zonesmith/maps/map_reading.h"
#include "zonesmith/maps/tiled_export.h"
#include "zonesmith/model/export.h"
#include "zonesmith/model/items.h"
#include "zonesmith/model/project.h"
#include "zonesmith/model/world_shape.h"

namespace zonesmith {
namespace {

/// Under any names, and whether or not the file exists yet.
bool isSameFile(const std::filesystem::path& a, const std::filesystem::path& b) {
    std::error_code absent;
    return !a.empty() && !b.empty() && (equivalent(a, b, absent) || realPath(a) == realPath(b));
}

void checkNotSource(const Level& level, const std::filesystem::path& levelFile, const std::filesystem::path& file) {
    const auto refuseIf = [&](bool isTaken, const std::string& what) {
        if (isTaken) {
            throw FileError(file, "", "this is " + what + "; export to another file");
        }
    };
    const Settings& settings = level.settings;
    checkNotOwnMap(level, file);
    refuseIf(isSameFile(file, levelFile), "the level itself");
    refuseIf(settings.sharedTypes && isSameFile(file, settings.sharedTypes->file), "the level's types file");
    refuseIf(settings.backdrop && isSameFile(file, settings.backdrop->image), "the level's backdrop");
    refuseIf(lowerCaseSuffix(file) == ".zones", "the name of a level file");
    refuseIf(lowerCaseSuffix(file) == ".zonetypes", "the name of a types file");
    refuseIf(isProjectFile(file), "the name of a project");
    for (const std::string_view suffix : {".ldtk", ".ldtkl", ".tsx", ".tsj", ".tx", ".tj"}) {
        refuseIf(lowerCaseSuffix(file) == suffix, "the name of a file that maps are made of");
    }
}

std::vector<std::filesystem::path> loaderFilesOf(const ExportTarget& target) {
    std::vector<std::filesystem::path> files;
    for (const std::string_view name :
         loaderFileNames(target.format == ExportFormat::Game ? target.loader : Loader::None)) {
        files.push_back(target.path.parent_path() / name);
    }
    return files;
}

} // namespace

void checkNameSuitsFormat(const ExportTarget& target) {
    if (!target.path.has_filename()) {
        throw FileError(target.path.empty() ? "export" : target.path, "", "a target needs the name of a file");
    }
    constexpr std::array<std::string_view, 3> advice{"the name of a game file can't end in .tscn, .tmx or .tmj",
                                                     "the name of a Godot scene must end in .tscn",
                                                     "the name of a Tiled map must end in .tmx or .tmj"};
    if (exportFormatOf(target.path) != target.format) {
        throw FileError(target.path, "", advice[static_cast<std::size_t>(target.format)]);
    }
}

void writeLoaderFile(const std::filesystem::path& file) {
    const std::string_view text = loaderText(utf8FromPath(file.filename()));
    if (std::error_code absent; file_size(file, absent) != text.size() || readFile(file) != text) {
        writeFileAtomically(file, text);
    }
}

void prepareSharedTarget(const ExportTarget& target) {
    std::error_code error;
    // Nobody has looked at each of the files that a pattern names.
    const std::string_view mark = target.format == ExportFormat::Game ? "\"zonesmith-zones\"" : exportMark;
    if (is_regular_file(target.path, error) && file_size(target.path, error) > 0 &&
        readTextFile(target.path).find(mark) == std::string::npos) {
        throw FileError(target.path, "",
                        "this is not one of Zonesmith's exports, so it is not replaced; export to another folder");
    }
    create_directories(target.path.parent_path(), error);
}

ExportFormat exportFormatOf(const std::filesystem::path& file) {
    if (hasTiledSuffix(file)) {
        return ExportFormat::Tiled;
    }
    return lowerCaseSuffix(file) == ".tscn" ? ExportFormat::Godot : ExportFormat::Game;
}

std::vector<std::filesystem::path> filesWrittenBy(const ExportTarget& target) {
    std::vector<std::filesystem::path> files = loaderFilesOf(target);
    files.insert(files.begin(), target.path);
    if (std::filesystem::path types = typesFileOf(target); !types.empty()) {
        files.push_back(std::move(types));
    }
    return files;
}

void checkExportTarget(const Level& level, const std::filesystem::path& levelFile, const ExportTarget& target,
                       std::span<const ExportTarget> all) {
    checkNameSuitsFormat(target);
    const auto refuseIfSame = [](const std::filesystem::path& file, const std::filesystem::path& other) {
        if (isSameFile(file, other)) {
            throw FileError(file, "", "two exports would write this file; give each its own");
        }
    };
    const std::vector<std::filesystem::path> files = filesWrittenBy(target);
    for (const std::filesystem::path& file : files) {
        checkNotSource(level, levelFile, file);
    }
    // Targets may share a loader, whose bytes are the same for all.
    for (const std::filesystem::path& loader : std::span(files).subspan(1)) {
        refuseIfSame(target.path, loader);
    }
    for (const ExportTarget& other : all) {
        if (&other == &target) {
            continue;
        }
        for (const std::filesystem::path& file : files) {
            refuseIfSame(file, other.path);
        }
        for (const std::filesystem::path& file : filesWrittenBy(other)) {
            refuseIfSame(target.path, file);
        }
    }
}

Level levelForTarget(const Level& level, const ExportTarget& target, const Game* game) {
    Level taken{.settings = level.settings};
    std::erase_if(taken.settings.layers, [&](const Layer& layer) { return !target.takesLayer(layer.name); });
    level.zones.forEach([&](Slot slot, const Zone& zone) {
        if (target.takesLayer(zone.layer)) {
            taken.zones.put(slot, level.zones.share(slot));
        }
    });
    level.probes.forEach([&](Slot slot, const Probe& probe) {
        if (probe.isMarker && target.takesLayer(probe.layer)) {
            taken.probes.put(slot, level.probes.share(slot));
        }
    });
    if (target.withTerrain) {
        taken = withTerrainAsZones(std::move(taken));
    }
    return measuredFrom(target.format == ExportFormat::Tiled ? ExportOrigin::TopLeft : target.origin, std::move(taken),
                        game);
}

std::size_t markerCountFor(const Level& level, const ExportTarget& target) {
    std::size_t count = 0;
    forEachMarker(level, [&](Slot, const Probe& marker) { count += target.takesLayer(marker.layer) ? 1 : 0; });
    return count;
}

std::vector<std::string> missingLayersOf(const Level& level, const ExportTarget& target) {
    if (!target.layers) {
        return {};
    }
    std::vector<std::string> missing = *target.layers;
    for (const std::string& name : layerNames(level)) {
        std::erase(missing, name);
    }
    return missing;
}

std::size_t writeExport(const Level& level, const std::filesystem::path& levelFile, const ExportTarget& target,
                        std::span<const ExportTarget> all, const Game* game) {
    checkExportTarget(level, levelFile, target, all);
    const std::filesystem::path typesFile = typesFileOf(target);
    checkTypesFile(typesFile);
    const bool isAsItIs = !target.layers && !target.withTerrain && target.origin == ExportOrigin::TopLeft;
    const std::optional<Level> changed = isAsItIs ? std::nullopt : std::optional(levelForTarget(level, target, game));
    const Level& taken = changed ? *changed : level;
    switch (target.format) {
    case ExportFormat::Game: exportGameFile(taken, target.options, target.path); break;
    case ExportFormat::Godot:
        writeFileAtomically(target.path, formatGodotScene(taken, target.options, target.scene));
        break;
    case ExportFormat::Tiled: exportTiledMap(taken, target.path, target.convexParts); break;
    }
    const Progress pastCancelling;
    const ProgressScope scope(pastCancelling);
    std::ranges::for_each(loaderFilesOf(target), writeLoaderFile);
    if (!typesFile.empty()) {
        TypeCatalogue catalogue;
        catalogue.addTypesOf(level.settings);
        writeTypesFile(typesFile, catalogue.types(), target.types);
    }
    return taken.zones.size();
}

std::vector<std::string> warningsFor(const Level& level, const ExportTarget& target) {
    std::vector<std::string> warnings{originWarningFor(level, target),
                                      isBox2dTarget(target) ? box2dWarningFor(level, target) : ""};
    for (const char* key : {"origin", "types", "box2d", "godotVersion", "collisionLayer", "collisionMask"}) {
        if (const Value* value = target.unknown.find(key)) {
            warnings.push_back(toJson(*value) + " is no value for " + toJson(key) + ", and is ignored");
        }
    }
    std::erase(warnings, "");
    return warnings;
}

std::vector<ExportOutcome> runExportTargets(const Level& level, const std::filesystem::path& levelFile,
                                            WhichTargets which, const Game* game) {
    std::vector<ExportOutcome> outcomes;
    for (const ExportTarget& target : level.settings.exports) {
        if (which == WhichTargets::OnSave && !target.onSave) {
            continue;
        }
        ExportOutcome outcome{.file = target.path};
        const std::string name = utf8FromPath(target.path.filename());
        const bool isShared = level.settings.project && std::ranges::count(level.settings.project->exports, target) > 0;
        // Most levels lack some of a game's layers.
        if (const std::vector<std::string> missing = missingLayersOf(level, target); !missing.empty() && !isShared) {
            outcome.warning = name + ": the level has no layer " + toJson(missing.front());
        }
        try {
            if (isShared) {
                prepareSharedTarget(target);
            }
            outcome.zones = writeExport(level, levelFile, target, level.settings.exports, game);
            outcome.markers = markerCountFor(level, target);
            if (outcome.zones + outcome.markers == 0 && !level.zones.empty() && outcome.warning.empty() && !isShared) {
                outcome.warning = name + ": the layers that it takes have no zones";
            }
            for (const std::string& harm : warningsFor(level, target)) {
                outcome.warning.append(outcome.warning.empty() ? name + ": " : ". ").append(harm);
            }
        } catch (const ExportRefused& refusal) {
            outcome.error = name + ": " + refusal.what();
            outcome.isRefused = true;
        } catch (const std::runtime_error& error) {
            outcome.error = error.what();
        } catch (const Cancelled&) {
            outcomes.push_back({.file = target.path, .isCancelled = true});
            break;
        }
        outcomes.push_back(std::move(outcome));
    }
    return outcomes;
}

} // namespace zonesmith
