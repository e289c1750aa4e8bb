#include "commands.h"
#include "console.h"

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

std::string nameOfLevel(const Level& level, const std::filesystem::path& file) {
    const std::optional<MapSource>& map = level.settings.map;
    if (map && map->seen.facts.levels.size() == 1) {
        return map->seen.facts.levels.front().name;
    }
    return utf8FromPath((map ? map->file : file).stem());
}

Status runInspect(const InspectArguments& arguments) {
    const std::filesystem::path file = pathFromUtf8(arguments.level);
    const Level level = readLevelFile(file);
    const std::uint64_t markers = markerCount(level);
    std::uint64_t doors = 0;
    level.zones.forEach([&](Slot, const Zone& zone) { doors += zone.unknown.find("door") ? 1 : 0; });

    MapReading reading;
    const MapTerrain& terrain = reading.terrainOf(level.settings);
    if (const std::string& doubt = terrain.doubt(); !doubt.empty()) {
        report(arguments.level + ": warning: " + doubt);
    }
    const std::string name = nameOfLevel(level, file);
    std::string text =
        printable(name) + ": " + counted(level.zones.size(), "zone") + ", " + counted(markers, "marker") + '\n';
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
    std::cout << (arguments.json ? toJson(result) + '\n' : text);
    return Status::Fine;
}

} // namespace

Runner defineInspect(CLI::App& command) {
    const auto arguments = std::make_shared<InspectArguments>();
    command.description("Count a level's zones and markers, and measure its terrain");
    command.add_option("LEVEL", arguments->level, "A level file (*.zones)")->required()->type_name("");
    command.add_flag("--json", arguments->json, "Report as a JSON object");
    return [arguments] { return runInspect(*arguments); };
}

} // namespace zonesmith::cli
