#include "commands.h"
#include "console.h"
#include "zone_file.h"

#include "zonesmith/base/json.h"
#include "zonesmith/runtime/tracker.h"

#include <iostream>

namespace zonesmith::cli {
namespace {

struct TraceArguments : ZonesAndPoints {
    double radius = 0;
    double exitMargin = 0;
    std::vector<std::string> layers;
    std::vector<std::string> tags;
    bool json = false;
};

bool isTraced(const TraceArguments& arguments, const Zone& zone) {
    return (arguments.layers.empty() || std::ranges::find(arguments.layers, zone.layer) != arguments.layers.end()) &&
           (arguments.tags.empty() || std::ranges::find_first_of(zone.tags, arguments.tags) != zone.tags.end());
}

Status runTrace(const TraceArguments& arguments) {
    for (const auto& [option, value] :
         {std::pair{"--radius", arguments.radius}, {"--exit-margin", arguments.exitMargin}}) {
        if (std::isnan(value) || value < 0 || value > maxCoordinate) {
            report(std::string(option) + " must be a number from 0 to 1e9");
            return Status::CannotRun;
        }
    }
    const ZoneSet zones = readZoneSet(arguments.file);
    const std::vector<std::string> shown = shownZones(zones, arguments.json);
    const std::vector<Vec2> path = readPoints(arguments.points);

    bool anyTraced = false;
    const ZoneMask mask(zones, [&](const Zone& zone) {
        const bool traced = isTraced(arguments, zone);
        anyTraced = anyTraced || traced;
        return traced;
    });
    if (!anyTraced && zones.size() > 0) {
        report(arguments.file + ": warning: No zone matches --layer and --tag.");
    }

    Tracker tracker(zones);
    const BodyId body = tracker.add({arguments.radius, arguments.exitMargin, mask});
    for (std::size_t step = 0; step < path.size(); ++step) {
        for (const Event& event : tracker.move(body, path[step])) {
            if (arguments.json) {
                std::cout << "{\"event\": \"" << nameOf(event.kind) << "\", \"zone\": " << shown[event.zone]
                          << ", \"step\": " << step << ", \"t\": " << formatNumber(event.t) << "}\n";
            } else {
                std::cout << "step " << step << ", t " << formatNumber(event.t) << ": " << nameOf(event.kind) << ' '
                          << shown[event.zone] << '\n';
            }
        }
    }
    return Status::Fine;
}

} // namespace

Runner defineTrace(CLI::App& command) {
    const auto arguments = std::make_shared<TraceArguments>();
    command.description("List the zones that a body enters and leaves along a path");
    defineZonesAndPoints(command, *arguments);
    command.add_option("--radius", arguments->radius, "The body's radius; 0, the default, is a point")->type_name("R");
    command.add_option("--exit-margin", arguments->exitMargin, "Leave a zone only when more than this far from it")
        ->type_name("M");
    command.add_option("--layer", arguments->layers, "Only zones on this layer; repeat it for more")
        ->allow_extra_args(false)
        ->type_name("NAME");
    command.add_option("--tag", arguments->tags, "Only zones with this tag; repeat it for more")
        ->allow_extra_args(false)
        ->type_name("TAG");
    command.add_flag("--json", arguments->json, "Print one JSON object an event");
    return [arguments] { return runTrace(*arguments); };
}

} // namespace zonesmith::cli
