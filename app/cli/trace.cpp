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
    LogOptions log;
    bool json = false;
};

bool isTraced(const TraceArguments& arguments, const Zone& zone) {
    return (arguments.layers.empty() || std::ranges::find(arguments.layers, zone.layer) != arguments.layers.end()) &&
           (arguments.tags.empty() || std::ranges::find_first_of(zone.tags, arguments.tags) != zone.tags.end());
}

/// One body of the log, and how far it has got.
struct TracedBody {
    BodyId id = 0;
    std::size_t step = 0;
    std::string shown; ///< What its lines say of it. Empty when the log has no bodies.
};

std::string shownBody(const std::string& name, bool json) {
    return json ? ", \"body\": " + toJson(name) : printable(name) + ", ";
}

void printEvent(const Event& event, const TracedBody& body, const std::string& zone, bool json) {
    if (json) {
        std::cout << "{\"event\": \"" << nameOf(event.kind) << "\", \"zone\": " << zone << ", \"step\": " << body.step
                  << ", \"t\": " << formatNumber(event.t) << body.shown << "}\n";
    } else {
        std::cout << body.shown << "step " << body.step << ", t " << formatNumber(event.t) << ": " << nameOf(event.kind)
                  << ' ' << zone << '\n';
    }
}

Status runTrace(const TraceArguments& arguments) {
    for (const auto& [option, value] :
         {std::pair{"--radius", arguments.radius}, {"--exit-margin", arguments.exitMargin}}) {
        if (std::isnan(value) || value < 0 || value > maxCoordinate) {
            report(std::string(option) + " must be a number from 0 to 1e9");
            return Status::CannotRun;
        }
    }
    const ZoneFile file = readZoneFile(arguments);
    const ZoneSet& zones = file.zones;
    const std::vector<std::string> shown = shownZones(zones, arguments.json);
    const PointTable log = readPoints(arguments.points, arguments.log);
    suggestUnits(arguments, file, log.points);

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
    std::vector<TracedBody> bodies(log.bodyCount());
    for (std::size_t number = 0; number < bodies.size(); ++number) {
        bodies[number].id = tracker.add({arguments.radius, arguments.exitMargin, mask});
        bodies[number].shown = log.bodyNames.empty() ? "" : shownBody(log.bodyNames[number], arguments.json);
    }
    for (std::size_t row = 0; row < log.points.size(); ++row) {
        TracedBody& body = bodies[log.bodyAt(row)];
        const Vec2 to = file.units.toPixels(log.points[row]);
        for (const Event& event : log.isTeleport(row) ? tracker.teleport(body.id, to) : tracker.move(body.id, to)) {
            printEvent(event, body, shown[event.zone], arguments.json);
        }
        ++body.step;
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
    CLI::Option* body = command
                            .add_option("--body", arguments->log.bodyColumn,
                                        "The column that says who moves; by default one such as player")
                            ->type_name("COLUMN");
    command.add_flag("--one-path", arguments->log.isOnePath, "Ignore the columns of bodies and teleports")
        ->excludes(body);
    command.add_flag("--json", arguments->json, "Print one JSON object an event");
    return [arguments] { return runTrace(*arguments); };
}

} // namespace zonesmith::cli
