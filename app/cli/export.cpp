#include "commands.h"
#include "console.h"
#include "units_options.h"
#include "zonesmith/exporting/game_export.h"
#include "zonesmith/project/links.h"

#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/base/paths.h"
#include "zonesmith/exporting/godot_scene.h"
#include "zonesmith/exporting/presets.h"
#include "zonesmith/exporting/targets.h"
#include "zonesmith/model/export.h"
#include "zonesmith/model/level_file.h"
#include "zonesmith/model/types_file.h"

#include <iostream>

namespace zonesmith::cli {
namespace {

struct ExportArguments {
    std::string level;
    std::string output;
    std::string preset;
    std::string format;
    std::string loader;
    std::string origin;
    std::string types;
    SceneOptions scene;
    std::vector<std::string> layers;
    bool yUp = false;
    bool json = false;
    bool convexParts = false;
    bool withTerrain = false;
    std::string pixelsPerUnit; ///< As text: CLI11 reads through long double, which rounds twice.
    std::optional<int> maxVertices;
};

void takeUnitsFrom(const ExportArguments& arguments, ExportOptions& options) {
    options.yUp = options.yUp || arguments.yUp;
    if (!arguments.pixelsPerUnit.empty()) {
        options.pixelsPerUnit = pixelsPerUnitFrom(arguments.pixelsPerUnit);
    }
    if (arguments.maxVertices) {
        if (*arguments.maxVertices < 3) {
            throw std::invalid_argument("--max-vertices: a part needs at least 3 vertices");
        }
        options.maxVertices = static_cast<std::size_t>(*arguments.maxVertices);
    }
}

void refuseOptionsOfOtherFormats(const ExportArguments& arguments, const ExportTarget& target) {
    const bool toTiled = target.format == ExportFormat::Tiled;
    const bool toOutput = arguments.output == "-";
    if (toTiled && target.options != ExportOptions{}) {
        throw std::invalid_argument("--y-up, --pixels-per-unit and --max-vertices do not apply to a Tiled map");
    }
    if (!toTiled && target.convexParts) {
        throw std::invalid_argument("--convex-parts is for a .tmx or .tmj file; other formats always have parts");
    }
    if (toTiled && target.origin != ExportOrigin::TopLeft) {
        throw std::invalid_argument("--origin does not apply to a Tiled map");
    }
    if (target.format != ExportFormat::Godot && target.scene != SceneOptions{}) {
        throw std::invalid_argument("--godot-version, --collision-layer and --collision-mask are for a Godot scene");
    }
    if (target.types != TypesLanguage::None && (toOutput || target.format != ExportFormat::Game)) {
        throw std::invalid_argument("--types needs a game file to put the types beside");
    }
    if (toTiled && toOutput) {
        throw std::invalid_argument("a Tiled map needs a file whose name ends in .tmx or .tmj");
    }
    if (!arguments.loader.empty() && target.loader != Loader::None &&
        (toOutput || target.format != ExportFormat::Game)) {
        throw std::invalid_argument("--loader needs a game file to put the loader beside");
    }
}

ExportTarget targetFrom(const ExportArguments& arguments) {
    ExportTarget target{.path = pathFromUtf8(arguments.output)};
    target.format = exportFormatOf(target.path);
    target.isForBox2d = false;
    if (const auto preset = std::ranges::find(exportPresets, arguments.preset, &ExportPreset::name);
        preset != exportPresets.end()) {
        preset->applyTo(target);
    }
    if (!arguments.format.empty()) {
        target.format = choiceNamed<ExportFormat>(exportFormatNames, arguments.format);
    }
    if (!arguments.loader.empty()) {
        target.loader = choiceNamed<Loader>(loaderNames, arguments.loader);
    }
    if (!arguments.origin.empty()) {
        target.origin = choiceNamed<ExportOrigin>(exportOriginNames, arguments.origin);
    }
    if (!arguments.types.empty()) {
        target.types = choiceNamed<TypesLanguage>(typesLanguageNames, arguments.types);
    }
    target.scene = arguments.scene;
    if (!arguments.layers.empty()) {
        target.layers = arguments.layers;
    }
    target.convexParts = arguments.convexParts;
    target.withTerrain = arguments.withTerrain;
    takeUnitsFrom(arguments, target.options);
    refuseOptionsOfOtherFormats(arguments, target);
    return target;
}

void printExported(const ExportArguments& arguments, const std::string& file, std::size_t zones, std::size_t markers) {
    if (arguments.json) {
        std::cout << "{\"file\": " << toJson(file) << ", \"zones\": " << zones
                  << (markers > 0 ? ", \"markers\": " + std::to_string(markers) : "") << "}\n";
    } else {
        std::cout << "Exported " << counted(zones, "zone") << (markers > 0 ? " and " + counted(markers, "marker") : "")
                  << " to " << printable(file) << '\n';
    }
}

const Level& levelToExport(const ExportArguments& arguments) {
    // Left for the system to take back: freeing zones one by one would be a fifth of an export's time.
    static const Level* volatile kept = nullptr;
    kept = new Level(withDoors(readLevelFile(pathFromUtf8(arguments.level))));
    const Level& level = *kept;
    if (const std::string warning = sharedTypesWarning(level.settings); !warning.empty()) {
        report(arguments.level + ": warning: " + warning);
    }
    return level;
}

Status exportOneFile(const ExportArguments& arguments) {
    const ExportTarget target = targetFrom(arguments);
    const Level& level = levelToExport(arguments);
    if (const std::vector<std::string> missing = missingLayersOf(level, target); !missing.empty()) {
        throw std::invalid_argument("--layer: " + arguments.level + " has no layer " + toJson(missing.front()));
    }
    try {
        if (arguments.output == "-") {
            const Level taken = levelForTarget(level, target);
            std::cout << (target.format == ExportFormat::Godot ? formatGodotScene(taken, target.options, target.scene)
                                                               : formatGameFile(taken, target.options));
        } else {
            printExported(arguments, arguments.output, writeExport(level, pathFromUtf8(arguments.level), target),
                          markerCountFor(level, target));
        }
    } catch (const ExportRefused& refusal) {
        report(arguments.level + ": " + refusal.what());
        return Status::LevelHasErrors;
    }
    for (const std::string& warning : warningsFor(level, target)) {
        report(arguments.level + ": warning: " + warning);
    }
    return Status::Fine;
}

Status reportOutcomes(const ExportArguments& arguments, const std::string& level,
                      std::span<const ExportOutcome> outcomes, bool namesEach) {
    Status worst = Status::Fine;
    for (const ExportOutcome& outcome : outcomes) {
        if (!outcome.warning.empty()) {
            report(level + ": warning: " + outcome.warning);
        }
        if (!outcome.error.empty()) {
            report(level + ": " + outcome.error);
            worst = std::max(worst, outcome.isRefused ? Status::LevelHasErrors : Status::CannotRun);
        } else if (namesEach) {
            const std::filesystem::path shown = outcome.file.lexically_proximate(std::filesystem::current_path());
            printExported(arguments, utf8FromPath(shown), outcome.zones, outcome.markers);
        }
    }
    return worst;
}

Status reportSharedFiles(const ExportArguments& arguments, const GameExport& done) {
    for (const std::filesystem::path& file : arguments.json ? std::span<const std::filesystem::path>() : done.shared) {
        std::cout << "Wrote " << printable(shownPath(file)) << '\n';
    }
    for (const std::string& warning : done.warnings) {
        report(arguments.level + ": warning: " + warning);
    }
    std::ranges::for_each(done.errors, report);
    return done.errors.empty() ? Status::Fine : Status::CannotRun;
}

[[noreturn]] void refuseLackOfTargets(const ExportArguments& arguments) {
    throw std::invalid_argument(arguments.level +
                                " has no export targets; name a file with --output, or add targets in the editor");
}

Status exportSavedTargets(const ExportArguments& arguments) {
    const Level& level = levelToExport(arguments);
    if (level.settings.exports.empty()) {
        refuseLackOfTargets(arguments);
    }
    const Status status = reportOutcomes(
        arguments, arguments.level, runExportTargets(level, pathFromUtf8(arguments.level), WhichTargets::All), true);
    const std::optional<ProjectLink>& link = level.settings.project;
    if (!link || link->levelName.empty()) {
        return status;
    }
    return std::max(status, reportSharedFiles(arguments, exportSharedFiles(readGame(readProjectFile(link->file)))));
}

ExportTarget projectTargetFrom(const ExportArguments& arguments) {
    if (arguments.output == "-") {
        throw std::invalid_argument("a project is many files; give --output a folder, or a path with {level}");
    }
    ExportTarget target = targetFrom(arguments);
    target.path = normalPath(absolutePath(target.path));
    std::error_code absent;
    if (arguments.output.find(levelPlaceholder) == std::string::npos &&
        (!target.path.has_extension() || is_directory(target.path, absent))) {
        constexpr std::array<std::string_view, 3> suffixes{".json", ".tscn", ".tmx"};
        target.path /= std::string(levelPlaceholder).append(suffixes[static_cast<std::size_t>(target.format)]);
    }
    return target;
}

Status exportProject(const ExportArguments& arguments, bool hasOutput) {
    const std::optional<ExportTarget> target = hasOutput ? std::optional(projectTargetFrom(arguments)) : std::nullopt;
    const Game game = readGame(readProjectFile(pathFromUtf8(arguments.level)));
    for (const std::string& layer : arguments.layers) {
        if (std::ranges::none_of(game.levels, [&](const GameLevel& one) {
                return one.level && missingLayersOf(*one.level, {.layers = std::vector{layer}}).empty();
            })) {
            throw std::invalid_argument("--layer: no level of " + arguments.level + " has a layer " + toJson(layer));
        }
    }
    const GameExport done = target ? exportGame(game, *target) : exportGame(game);
    if (done.errors.empty() && !game.levels.empty() &&
        std::ranges::all_of(done.levels, [](const auto& outcomes) { return outcomes.empty(); })) {
        refuseLackOfTargets(arguments);
    }
    Status worst = Status::Fine;
    std::size_t exported = 0;
    for (std::size_t level = 0; level < done.levels.size(); ++level) {
        const Status status = reportOutcomes(arguments, game.nameOf(level), done.levels[level], arguments.json);
        exported += status == Status::Fine && !done.levels[level].empty() ? 1 : 0;
        worst = std::max(worst, status);
    }
    if (!arguments.json) {
        std::cout << "Exported " << exported << " of " << counted(game.levels.size(), "level") << '\n';
    }
    return std::max(worst, reportSharedFiles(arguments, done));
}

void defineTargetOptions(CLI::App& command, ExportArguments& arguments) {
    const auto oneOf = [](const auto& names) {
        return CLI::IsMember(std::vector<std::string>(names.begin(), names.end()));
    };
    std::array<std::string_view, exportPresets.size()> presets;
    std::ranges::transform(exportPresets, presets.begin(), &ExportPreset::name);
    CLI::Option* output = command
                              .add_option("-o,--output", arguments.output,
                                          "The file to write, or - for standard output; for a project a folder, or a "
                                          "path with {level}. Without it, the saved targets")
                              ->type_name("OUT");
    for (CLI::Option* option : {
             command.add_option("--preset", arguments.preset, "An engine's format, y axis, scale and loader")
                 ->check(oneOf(presets)),
             command.add_option("--format", arguments.format, "By default, what the name of OUT suggests")
                 ->check(oneOf(exportFormatNames)),
             command.add_option("--loader", arguments.loader, "Put this loader beside the game file")
                 ->check(oneOf(loaderNames)),
             command.add_option("--types", arguments.types, "Put the level's types beside it, in this language")
                 ->check(oneOf(typesLanguageNames)),
             command.add_option("--origin", arguments.origin, "Where on the map the game has its (0, 0)")
                 ->check(oneOf(exportOriginNames)),
             command.add_option("--godot-version", arguments.scene.godotVersion, "The Godot that a scene is for (3)")
                 ->check(CLI::Range(3, 4)),
             command
                 .add_option("--collision-layer", arguments.scene.collisionLayer,
                             "The physics layers of a scene's areas, as bits (1)")
                 ->type_name("BITS"),
             command
                 .add_option("--collision-mask", arguments.scene.collisionMask,
                             "The physics layers that they detect, as bits (1)")
                 ->type_name("BITS"),
             command.add_option("--layer", arguments.layers, "Only this layer; repeat it for more")
                 ->type_name("NAME")
                 ->allow_extra_args(false),
             command.add_flag("--y-up", arguments.yUp, "Negate y, for an engine whose y axis points up"),
             command.add_option("--pixels-per-unit", arguments.pixelsPerUnit, "Divide every coordinate by this (1)")
                 ->type_name("N"),
             command.add_option("--max-vertices", arguments.maxVertices, "The most vertices in one convex part (8)")
                 ->type_name("N"),
             command.add_flag("--terrain", arguments.withTerrain, "Add the map's terrain, merged, as zones"),
             command.add_flag("--convex-parts", arguments.convexParts,
                              "In a Tiled map, write polygons as their convex parts"),
         }) {
        option->needs(output);
    }
}

} // namespace

Runner defineExport(CLI::App& command) {
    const auto arguments = std::make_shared<ExportArguments>();
    command.description("Write the JSON file that a game loads, a Godot scene or a Tiled map");
    command.add_option("LEVEL", arguments->level, "A level file (*.zones), or a project")->required()->type_name("");
    defineTargetOptions(command, *arguments);
    command.add_flag("--json", arguments->json, "Report each export as a JSON object");
    return [arguments, &command] {
        if (isProjectFile(pathFromUtf8(arguments->level))) {
            return exportProject(*arguments, command.count("--output") > 0);
        }
        return command.count("--output") > 0 ? exportOneFile(*arguments) : exportSavedTargets(*arguments);
    };
}

} // namespace zonesmith::cli
