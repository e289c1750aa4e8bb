#include "commands.h"
#include "console.h"
#include "zone_file.h"

#include "zonesmith/base/json.h"

#include <iostream>

namespace zonesmith::cli {
namespace {

struct QueryArguments {
    std::string file;
    std::string points;
    std::string method = "half-plane";
    bool json = false;
};

std::string shownCoordinate(double value, bool json) {
    if (std::isfinite(value)) {
        return formatNumber(value);
    }
    return json ? "null" : std::to_string(value);
}

Status runQuery(const QueryArguments& arguments) {
    const ZoneSet zones =
        readZoneSet(arguments.file, arguments.method == "angle-sum" ? Method::AngleSum : Method::HalfPlane);
    const std::vector<std::string> shown = shownZones(zones, arguments.json);

    for (const Vec2 point : readPoints(arguments.points)) {
        std::string list;
        for (const std::uint32_t zone : zones.query(point)) {
            list.append(list.empty() ? "" : ", ").append(shown[zone]);
        }
        const std::string x = shownCoordinate(point.x, arguments.json);
        const std::string y = shownCoordinate(point.y, arguments.json);
        if (arguments.json) {
            std::cout << "{\"x\": " << x << ", \"y\": " << y << ", \"zones\": [" << list << "]}\n";
        } else {
            std::cout << x << ", " << y << ": " << (list.empty() ? "no zone" : list) << '\n';
        }
    }
    return Status::Fine;
}

} // namespace

Runner defineQuery(CLI::App& command) {
    const auto arguments = std::make_shared<QueryArguments>();
    command.description("List the zones at each of some points");
    command.add_option("FILE", arguments->file, "A level or a game file")->required()->type_name("");
    command.add_option("POINTS", arguments->points, "A text or CSV file of x, y rows, or - for standard input")
        ->required()
        ->type_name("");
    command.add_option("--method", arguments->method, "How polygons are tested; half-plane, the default, is exact")
        ->check(CLI::IsMember({"half-plane", "angle-sum"}))
        ->type_name("M");
    command.add_flag("--json", arguments->json, "Print one JSON object a point");
    return [arguments] { return runQuery(*arguments); };
}

} // namespace zonesmith::cli
