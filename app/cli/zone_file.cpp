#include "zone_file.h"

#include "console.h"

#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/base/json_reader.h"
#include "zonesmith/exporting/known_units.h"
#include "zonesmith/model/game_file.h"

namespace zonesmith::cli {
namespace {

/// Reads the file again, so only questions of units ask. A pipe can't be read twice, and counts as a level.
bool isGameFile(const std::string& argument) {
    const std::filesystem::path file = pathFromUtf8(argument);
    if (!std::filesystem::is_regular_file(file)) {
        return false;
    }
    const std::string text = readTextFile(file);
    const JsonDocument document(text, file, {"zones", "probes"});
    return ObjectReader(document.root()).required("format").text() == "zonesmith-zones";
}

} // namespace

void defineZonesAndPoints(CLI::App& command, ZonesAndPoints& arguments) {
    command.add_option("FILE", arguments.file, "A level or a game file")->required()->type_name("");
    command.add_option("POINTS", arguments.points, "A text or CSV file of x, y rows, or - for standard input")
        ->required()
        ->type_name("");
    defineUnitsOptions(command, arguments.units);
}

ZoneFile readZoneFile(const ZonesAndPoints& arguments, Method method) {
    Settings settings;
    std::vector<ZonePtr> zones;
    { // The level goes before the index is built.
        Level level = readZonesFile(pathFromUtf8(arguments.file));
        settings.exports = std::move(level.settings.exports);
        settings.map = std::move(level.settings.map);
        zones = zonesOf(level);
    }
    return zoneFileOf(arguments, ZoneSet(std::move(zones), method), settings);
}

ZoneFile zoneFileOf(const ZonesAndPoints& arguments, ZoneSet zones, const Settings& settings) {
    if (arguments.units.isGiven() && isGameFile(arguments.file)) {
        throw std::invalid_argument(arguments.file + " is a game file, whose zones are in the game's units already; "
                                                     "give the level, or leave out the options for units");
    }
    const PointUnits units = unitsFrom(arguments.units, settings);
    ZoneFile file{std::move(zones), {}, units};
    file.settings.exports = settings.exports;
    file.settings.map = settings.map;
    for (const LeftOutZone& leftOut : file.zones.leftOut()) {
        report(arguments.file + ": warning: " + file.zones.warningFor(leftOut));
    }
    return file;
}

void suggestUnits(const ZonesAndPoints& arguments, const ZoneFile& file, std::span<const Vec2> points) {
    if (arguments.units.isGiven()) {
        return;
    }
    const UnitsTrial trial(points, [&](Vec2 at) { return file.zones.query(at); });
    const std::vector<NamedUnits> choices = knownUnits(file.settings);
    const std::optional<std::size_t> proposal = trial.proposal(choices);
    if (!proposal || isGameFile(arguments.file)) {
        return;
    }
    const NamedUnits& better = choices[*proposal];
    const auto shownFit = [&](const PointUnits& units) {
        const UnitsTrial::Fit fit = trial.fitOf(units);
        return std::to_string(fit.hits) + (fit.hits == 0 ? "" : " in " + counted(fit.zones, "zone"));
    };
    report((arguments.points == "-" ? "standard input" : arguments.points) + ": warning: The points may need " +
           (better.isTarget ? "--target " : "--preset ") + better.name + " (" + better.units.description() +
           "). Hits of " + counted(trial.sampleSize(), "point") + " tried: " + shownFit(better.units) + " with it, " +
           shownFit({}) + " without.");
}

std::string shownZone(const Zone& zone, bool json) {
    if (json) {
        return toJson(zone.id);
    }
    return printable(zone.name.empty() || zone.name == zone.id ? zone.id : zone.name + " (" + zone.id + ")");
}

std::vector<std::string> shownZones(const ZoneSet& zones, bool json) {
    std::vector<std::string> shown(zones.size());
    for (std::uint32_t zone = 0; zone < zones.size(); ++zone) {
        shown[zone] = shownZone(zones[zone], json);
    }
    return shown;
}

} // namespace zonesmith::cli
