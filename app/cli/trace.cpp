#include "commands.h"
#include "console.h"
#include "zone_file.h"

#include "zonesmith/base/json.h"
#include "zonesmith/base/paths.h"
#include "zonesmith/model/game_file.h"
#include "zonesmith/runtime/tracker.h"
#include "zonesmith/runtime/triggers.h"

#include <iostream>
#include <ranges>

namespace zonesmith::cli {
namespace {

struct TraceArguments : ZonesAndPoints {
    double radius = 0;
    std::vector<double> box;
    std::vector<double> capsule;
    bool logic = false;
    std::vector<std::string> flags;
    std::optional<double> tickRate;
    std::vector<std::string> types;
    double exitMargin = 0;
    std::vector<std::string> layers;
    std::vector<std::string> tags;
    LogOptions log;
    bool json = false;
};

TriggerBody bodyFrom(const TraceArguments& arguments) {
    TriggerBody body{.radius = arguments.radius,
                     .exitMargin = arguments.exitMargin,
                     .only = {arguments.layers, arguments.tags, arguments.types},
                     .logic = arguments.logic};
    if (!arguments.box.empty()) {
        body.width = arguments.box[0];
        body.height = arguments.box[1];
    } else if (!arguments.capsule.empty()) {
        body.radius = arguments.capsule[0];
        body.height = arguments.capsule[1];
    }
    static_cast<void>(bodyShapeOf(body.radius, body.width, body.height));
    return body;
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

void printEvent(const TriggerEvent& event, const TracedBody& body, bool json) {
    constexpr std::array names{"enter", "exit", "fire"};
    const char* kind = names.at(static_cast<std::size_t>(event.kind));
    const std::string zone = shownZone(*event.zone, json);
    if (json) {
        std::cout << "{\"event\": \"" << kind << "\", \"zone\": " << zone << ", \"step\": " << body.step
                  << ", \"t\": " << formatNumber(event.t) << body.shown << "}\n";
    } else {
        std::cout << body.shown << "step " << body.step << ", t " << formatNumber(event.t) << ": " << kind << ' '
                  << zone << '\n';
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
    if (arguments.tickRate && !(*arguments.tickRate > 0 && std::isfinite(*arguments.tickRate))) {
        throw std::invalid_argument("--tick-rate must be a number above 0");
    }
    const TriggerBody options = bodyFrom(arguments);
    const Level level = readZonesFile(pathFromUtf8(arguments.file));
    Triggers triggers(level);
    const ZoneFile file = zoneFileOf(arguments, triggers.level().zones(), level.settings);
    const PointTable log = readPoints(arguments.points, arguments.log);
    suggestUnits(arguments, file, log.points);

    const ZoneMask mask = options.only.maskIn(file.zones);
    if (file.zones.size() > 0 && std::ranges::none_of(std::views::iota(0U, file.zones.size()),
                                                      [&](std::uint32_t zone) { return mask.has(zone); })) {
        report(arguments.file + (arguments.types.empty() ? ": warning: No zone matches --layer and --tag."
                                                         : ": warning: No zone matches --layer, --tag and --type."));
    }
    for (const std::string& flag : arguments.flags) {
        triggers.state()->set(flag);
    }
    std::vector<TracedBody> bodies(log.bodyCount());
    for (std::size_t number = 0; number < bodies.size(); ++number) {
        bodies[number].id = triggers.add(options);
        bodies[number].shown = log.bodyNames.empty() ? "" : shownBody(log.bodyNames[number], arguments.json);
    }
    const double tick = 1 / arguments.tickRate.value_or(level.settings.rules.motion.tickRate);
    std::size_t ticks = 0;
    for (std::size_t row = 0; row < log.points.size(); ++row) {
        TracedBody& body = bodies[log.bodyAt(row)];
        // Bodies move side by side, so time passes when the first of them takes a further step.
        if (arguments.logic && body.step > ticks) {
            ticks = body.step;
            for (const TriggerEvent& event : triggers.update(tick)) {
                printEvent(event, bodies[event.body.value_or(0)], arguments.json);
            }
        }
        const Vec2 to = file.units.toPixels(log.points[row]);
        for (const TriggerEvent& event :
             log.isTeleport(row) ? triggers.teleport(body.id, to) : triggers.move(body.id, to)) {
            printEvent(event, body, arguments.json);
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
    CLI::Option* radius =
        command.add_option("--radius", arguments->radius, "The body's radius; 0, the default, is a point")
            ->type_name("R");
    CLI::Option* box = command.add_option("--box", arguments->box, "An upright box, by its width and height")
                           ->expected(2)
                           ->allow_extra_args(false)
                           ->type_name("W H")
                           ->excludes(radius);
    command.add_option("--capsule", arguments->capsule, "An upright capsule, by its radius and whole height")
        ->expected(2)
        ->allow_extra_args(false)
        ->type_name("R H")
        ->excludes(radius)
        ->excludes(box);
    CLI::Option* logic = command.add_flag("--logic", arguments->logic, "Also list what fires, following the flags");
    command.add_option("--flag", arguments->flags, "Start with this flag set; repeat it for more")
        ->allow_extra_args(false)
        ->type_name("NAME")
        ->needs(logic);
    command
        .add_option("--tick-rate", arguments->tickRate,
                    "Positions a second, for delays and cooldowns; by default the level's, or 60")
        ->type_name("N")
        ->needs(logic);
    command.add_option("--type", arguments->types, "Only zones of this type; repeat it for more")
        ->allow_extra_args(false)
        ->type_name("TYPE");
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
