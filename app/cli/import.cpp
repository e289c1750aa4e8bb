#include "commands.h"
#include "console.h"
#include "project_import.h"
#include "zonesmith/model/project.h"
#include "zonesmith/model/types_file.h"
#include "zonesmith/project/game_import.h"

#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/base/paths.h"
#include "zonesmith/maps/guess.h"
#include "zonesmith/maps/import.h"
#include "zonesmith/maps/matching.h"
#include "zonesmith/maps/roles.h"
#include "zonesmith/maps/submaps.h"
#include "zonesmith/model/level_file.h"

#include <iostream>

namespace zonesmith::cli {
namespace {

struct ImportArguments {
    std::string map;
    std::string level;
    std::vector<std::string> layers;
    std::string part;
    bool list = false;
    bool json = false;
    bool guess = false;
    bool restoreDeleted = false;
};

bool isSameFile(const std::filesystem::path& a, const std::filesystem::path& b) {
    std::error_code absent;
    return std::filesystem::equivalent(a, b, absent);
}

/// The keys of the layers or submaps with this name, else with this last name after a slash, else with this key.
template <class Item>
std::vector<std::string> keysNamed(const std::vector<Item>& items, const std::string& name, const std::string& option) {
    const auto keysWhere = [&](auto matches) {
        std::vector<std::string> keys;
        for (const Item& item : items) {
            if (matches(item)) {
                keys.push_back(item.key);
            }
        }
        return keys;
    };
    for (const auto& keys : {keysWhere([&](const Item& item) { return item.name == name; }),
                             keysWhere([&](const Item& item) { return item.name.ends_with('/' + name); }),
                             keysWhere([&](const Item& item) { return item.key == name; })}) {
        if (!keys.empty()) {
            return keys;
        }
    }
    throw std::invalid_argument("--" + option + ": the map has no " + option + " \"" + name + "\"; see --list");
}

Map readChosenSubmap(MapSource& source, const std::string& part) {
    if (!part.empty()) {
        const std::vector<std::string> keys = keysNamed(readSubmaps(source.file), part, "part");
        if (keys.size() > 1) {
            throw std::invalid_argument("--part: several are called \"" + part + "\"; see --list for full names");
        }
        source.part = keys.front();
    }
    return readMap(source);
}

std::vector<std::string> keysOfLayers(const Map& map, const std::vector<std::string>& names) {
    std::vector<std::string> chosen;
    for (const std::string& name : names) {
        for (const std::string& key : keysNamed(map.layers, name, "layer")) {
            if (std::ranges::find(chosen, key) == chosen.end()) {
                chosen.push_back(key);
            }
        }
    }
    return chosen;
}

/// Reports each on standard error, and gives them for JSON.
Array reportWarnings(const Map& map) {
    Array messages;
    for (const MapWarning& warning : map.warnings) {
        report("warning: " + warning.message);
        messages.emplace_back(warning.message);
    }
    return messages;
}

Value countValue(std::size_t count) { return std::uint64_t{count}; }

void listContents(const Map& map, bool json) {
    std::string text;
    Array submaps;
    for (const Submap& submap : map.submaps) {
        text += (submap.isWorld ? "world  " : "level  ") + printable(submap.name) + '\n';
        Object entry;
        entry.append("name", submap.name);
        entry.append("key", submap.key);
        entry.append("world", submap.isWorld);
        submaps.emplace_back(std::move(entry));
    }
    Array layers;
    for (const MapLayer& layer : map.layers) {
        text += "layer  " + printable(layer.name) + ": " + counted(layer.zones.size(), "zone") + ", " +
                counted(layer.probes.size(), "marker") + (layer.byDefault ? "\n" : " (on request)\n");
        Object entry;
        entry.append("name", layer.name);
        entry.append("key", layer.key);
        entry.append("zones", countValue(layer.zones.size()));
        entry.append("probes", countValue(layer.probes.size()));
        entry.append("byDefault", layer.byDefault);
        layers.emplace_back(std::move(entry));
    }
    Object contents;
    contents.append("parts", std::move(submaps));
    contents.append("layers", std::move(layers));
    contents.append("warnings", reportWarnings(map));
    std::cout << (json ? toJson(contents) + '\n' : text);
}

void printImported(const ImportArguments& arguments, const Level& level, const Map& map, const ImportSummary& summary) {
    Array warnings = reportWarnings(map);
    const std::vector<std::string> remarks = summary.remarks();
    if (!arguments.json) {
        for (const std::string& line : summary.lines) {
            std::cout << printable(line) << '\n';
        }
        for (const std::string& line : remarks) {
            std::cout << printable(line) << '\n';
        }
        std::cout << printable(arguments.level) << ": " << summary.added << " added, " << summary.updated
                  << " updated, " << summary.removed << " removed\n";
        return;
    }
    std::cout << toJson(describeImport(arguments.level, level, summary, std::move(warnings))) << '\n';
}

Status runImport(const ImportArguments& arguments) {
    const std::filesystem::path input = normalPath(absolutePath(pathFromUtf8(arguments.map)));
    const DeletedObjects deleted = arguments.restoreDeleted ? DeletedObjects::Restore : DeletedObjects::LeaveOut;
    if (isProjectFile(input)) {
        if (arguments.list || arguments.guess || !arguments.level.empty() || !arguments.layers.empty() ||
            !arguments.part.empty()) {
            throw std::invalid_argument("-o, --layer, --part, --guess and --list are for one map, not for a project");
        }
        return importProject(arguments.map, deleted, arguments.json);
    }
    if (arguments.list) {
        MapSource source{.file = input};
        listContents(readChosenSubmap(source, arguments.part), arguments.json);
        return Status::Fine;
    }
    if (arguments.level.empty()) {
        throw std::invalid_argument("import needs -o LEVEL, or --list");
    }
    const std::filesystem::path output = pathFromUtf8(arguments.level);
    if (isSameFile(input, output)) {
        throw FileError(output, "", "this is the map itself; import into another file");
    }
    // A file that is not a level fails to load, and so is never overwritten.
    Level level = std::filesystem::exists(output) ? readLevelFile(output) : Level{};

    if (const std::optional<ProjectLink>& project = level.settings.project; project && !project->error.empty()) {
        throw FileError(output, "", "its project has the rules for its map, and can't be read: " + project->error);
    }
    // An earlier map that is gone is taken to have moved here.
    const std::optional<MapSource> earlier = level.settings.map;
    const bool again = earlier && (isSameFile(earlier->file, input) || !std::filesystem::exists(earlier->file));
    MapSource source = again ? *earlier : MapSource{};
    if (!again && level.settings.project) {
        Settings settings = level.settings;
        settings.map = MapSource{.startsAtOrigin = !arguments.part.empty()};
        inherit(settings, readProjectFile(settings.project->file), level.settings.project->levelName);
        source = *settings.map;
    }
    // The same map by another link keeps its spelling, which its relocations share.
    if (!isSameFile(source.file, input)) {
        source.file = input;
    }
    Map map = readChosenSubmap(source, arguments.part);
    // Rules that the level has may be the designer's.
    const bool guesses = arguments.guess && !source.rules;
    if (guesses) {
        sortThings(map, source.rules.emplace(guessRules(map)));
    }
    if (!arguments.layers.empty()) {
        source.layers = keysOfLayers(map, arguments.layers);
    } else if (!again) {
        source.layers = defaultLayerKeys(map);
    }

    const Level before = level;
    Edit edit(level);
    ImportSummary summary = again && arguments.layers.empty() ? importMapAgain(edit, source, map, deleted)
                                                              : importMap(edit, source, map, deleted);
    edit.finish().applyTo(level);
    if (guesses) {
        const std::vector<std::string> guessed = describeGuessedRules(*source.rules);
        summary.lines.insert(summary.lines.begin(), guessed.begin(), guessed.end());
    } else if (arguments.guess) {
        summary.notes.emplace_back("Nothing was guessed, as the level has rules for its map.");
    }
    std::erase(summary.notes, movedAloneNote);
    if (const std::optional<ProjectLink>& project = level.settings.project; project && !project->levelName.empty()) {
        saveImport(importOfOneLevel(before, level, summary));
    } else {
        saveLevel(level, output, [&] {
            if (level.settings.sharedTypes != before.settings.sharedTypes) {
                saveSharedTypes(*level.settings.sharedTypes, before.settings.sharedTypes->types);
            }
        });
    }
    if (earlier && !again) {
        report("warning: " + arguments.level + ": this map replaces " + utf8FromPath(earlier->file));
    }
    printImported(arguments, level, map, summary);
    return Status::Fine;
}

} // namespace

Runner defineImport(CLI::App& command) {
    const auto arguments = std::make_shared<ImportArguments>();
    command.description("Make or update a level from a Tiled map or an LDtk project, or update all of a project's");
    command.add_option("MAP", arguments->map, "A .tmx, .tmj, .json or .ldtk file, or a *.zoneproject")
        ->required()
        ->type_name("");
    command.add_option("-o,--output", arguments->level, "The level to write, or to update if it exists")
        ->type_name("LEVEL");
    command.add_option("--layer", arguments->layers, "Take only this layer; repeat for more")
        ->type_name("NAME")
        ->allow_extra_args(false);
    command.add_option("--part", arguments->part, "The LDtk level or world to take")->type_name("NAME");
    command.add_flag("--guess", arguments->guess,
                     "Take what the editor would propose: terrain, and tile objects that mean something");
    command.add_flag("--restore-deleted", arguments->restoreDeleted, "Bring back what was deleted in the level");
    command.add_flag("--list", arguments->list, "List the map's parts and layers, and write nothing");
    command.add_flag("--json", arguments->json, "Report as a JSON object");
    return [arguments] { return runImport(*arguments); };
}

} // namespace zonesmith::cli
