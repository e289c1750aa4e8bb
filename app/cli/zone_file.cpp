#include "zone_file.h"

#include "console.h"

#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/model/game_file.h"

namespace zonesmith::cli {
namespace {

std::string shownZone(const Zone& zone, bool json) {
    if (json) {
        return toJson(zone.id);
    }
    return printable(zone.name.empty() || zone.name == zone.id ? zone.id : zone.name + " (" + zone.id + ")");
}

} // namespace

void defineZonesAndPoints(CLI::App& command, ZonesAndPoints& arguments) {
    command.add_option("FILE", arguments.file, "A level or a game file")->required()->type_name("");
    command.add_option("POINTS", arguments.points, "A text or CSV file of x, y rows, or - for standard input")
        ->required()
        ->type_name("");
}

ZoneSet readZoneSet(const std::string& file, Method method) {
    ZoneSet zones(zonesOf(readZonesFile(pathFromUtf8(file))), method);
    for (const LeftOutZone& leftOut : zones.leftOut()) {
        report(file + ": warning: " + zones.warningFor(leftOut));
    }
    return zones;
}

std::vector<std::string> shownZones(const ZoneSet& zones, bool json) {
    std::vector<std::string> shown(zones.size());
    for (std::uint32_t zone = 0; zone < zones.size(); ++zone) {
        shown[zone] = shownZone(zones[zone], json);
    }
    return shown;
}

} // namespace zonesmith::cli
