#include "commands.h"
#include "console.h"
#include "zonesmith/maps/submaps.h"
#include "zonesmith/project/links.h"
#include "zonesmith/project/parallel.h"

#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/maps/map_reading.h"
#include "zonesmith/model/items.h"
#include "zonesmith/model/level_file.h"

#include <iostream>

namespace zonesmith::cli {
namespace {

struct InspectArguments {
    std::string level;
    bool json = false;
};

struct Inspection {
    std::string output;
    std::string complaint; ///< For standard error.
    bool hasFailed = false;
};

Inspection inspectLevel(const Level& level, const std::string& name, std::uint64_t doors, bool json) {
    const std::uint64_t markers = markerCount(level);
    MapReading reading;
    const MapTerrain& terrain = reading.terrainOf(level.settings);
    std::string text = printable(name) + ": " + counted(level.zones.size(), "zone") + ", " +
                       counted(markers, "marker") + (doors > 0 ? ", " + counted(doors, "door") : "") + '\n';
    Object areas;
    for (const TerrainKind kind : terrainKinds) {
        const double area = std::round(areaOfTerrain(level, terrain, kind) * 1000) / 1000;
        areas.append(std::string(nameOf(kind)), area);
        text +=
            area > 0 ? "  " + std::string(nameOf(kind)) + " terrain: " + formatNumber(area) + " square pixels\n" : "";
    }
    Object result;
    result.append("level", name);
    result.append("zones", std::uint64_t{level.zones.size()});
    result.append("markers", markers);
    result.append("doors", doors);
    result.append("terrain", std::move(areas));
    return {json ? toJson(result) + '\n' : text, terrain.doubt().empty() ? "" : "warning: " + terrain.doubt()};
}

Status inspectProject(const InspectArguments& arguments) {
    const KeptMapFiles parsedOnce;
    const Game game = readGame(readProjectFile(pathFromUtf8(arguments.level)));
    const std::vector<Link> links = linksOf(game);
    std::vector<Inspection> found(game.levels.size());
    forEachInParallel(found.size(), [&](std::size_t i) {
        try {
            if (!game.levels[i].level) {
                throw std::runtime_error(game.levels[i].error);
            }
            found[i] = inspectLevel(*game.levels[i].level, game.nameOf(i), linksFrom(links, i).size(), arguments.json);
        } catch (const std::runtime_error& error) {
            Object result;
            result.append("level", game.nameOf(i));
            result.append("error", error.what());
            found[i] = {arguments.json ? toJson(result) + '\n' : "", error.what(), true};
        }
    });
    for (std::size_t i = 0; i < found.size(); ++i) {
        if (!found[i].complaint.empty()) {
            report(game.nameOf(i) + ": " + found[i].complaint);
        }
        std::cout << found[i].output;
    }
    return std::ranges::any_of(found, &Inspection::hasFailed) ? Status::CannotRun : Status::Fine;
}

Status runInspect(const InspectArguments& arguments) {
    const std::filesystem::path file = pathFromUtf8(arguments.level);
    if (isProjectFile(file)) {
        return inspectProject(arguments);
    }
    const auto level = std::make_shared<const Level>(readLevelFile(file));
    const std::optional<ProjectLink>& link = level->settings.project;
    const bool isListed = link && !link->levelName.empty();
    const std::string name = isListed ? link->levelName : nameOfLoneLevel(*level, file);
    const DoorConventions conventions = link ? readProjectFile(link->file).doors : DoorConventions();
    const Inspection found =
        inspectLevel(*level, name, linksOf(gameOfOneLevel(level, name), conventions).size(), arguments.json);
    if (!found.complaint.empty()) {
        report(arguments.level + ": " + found.complaint);
    }
    std::cout << found.output;
    return Status::Fine;
}

} // namespace

Runner defineInspect(CLI::App& command) {
    const auto arguments = std::make_shared<InspectArguments>();
    command.description("Count a level's zones, markers and doors, and measure its terrain");
    command.add_option("LEVEL", arguments->level, "A level file (*.zones), or a project")->required()->type_name("");
    command.add_flag("--json", arguments->json, "Report as one JSON object a level");
    return [arguments] { return runInspect(*arguments); };
}

} // namespace zonesmith::cli
