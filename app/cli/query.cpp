#include "commands.h"
#include "console.h"
#include "zone_file.h"

#include "zonesmith/base/json.h"

#include <algorithm>
#include <iostream>

namespace zonesmith::cli {
namespace {

struct QueryArguments : ZonesAndPoints {
    std::string method = "half-plane";
    bool json = false;
};

std::string shownCoordinate(double value, bool json) {
    if (std::isfinite(value)) {
        return formatNumber(value);
    }
    return json ? "null" : std::to_string(value);
}

void printAnswer(Vec2 point, std::span<const std::uint32_t> found, const std::vector<std::string>& shown, bool json) {
    std::string list;
    for (const std::uint32_t zone : found) {
        list.append(list.empty() ? "" : ", ").append(shown[zone]);
    }
    const std::string x = shownCoordinate(point.x, json);
    const std::string y = shownCoordinate(point.y, json);
    if (json) {
        std::cout << "{\"x\": " << x << ", \"y\": " << y << ", \"zones\": [" << list << "]}\n";
    } else {
        std::cout << x << ", " << y << ": " << (list.empty() ? "no zone" : list) << '\n';
    }
}

/// Small enough for its answer to fit in memory even if every zone holds every point.
std::size_t batchSizeFor(const ZoneSet& zones) {
    constexpr std::size_t mostFound = 8'000'000;
    return std::clamp<std::size_t>(mostFound / (zones.size() + 1), 1, 1024);
}

Status runQuery(const QueryArguments& arguments) {
    const ZoneFile file =
        readZoneFile(arguments, arguments.method == "angle-sum" ? Method::AngleSum : Method::HalfPlane);
    const ZoneSet& zones = file.zones;
    const std::vector<std::string> shown = shownZones(zones, arguments.json);
    const std::vector<Vec2> points = readPoints(arguments.points, {.isOnePath = true}).points;
    suggestUnits(arguments, file, points);

    const std::size_t batchSize = batchSizeFor(zones);
    for (std::size_t done = 0; done < points.size(); done += batchSize) {
        const auto batch = std::span(points).subspan(done, std::min(batchSize, points.size() - done));
        std::vector<Vec2> inPixels(batch.size());
        std::ranges::transform(batch, inPixels.begin(), [&](Vec2 point) { return file.units.toPixels(point); });
        const BatchAnswer answer = zones.queryBatch(inPixels);
        for (std::size_t i = 0; i < batch.size(); ++i) {
            printAnswer(batch[i], answer[i], shown, arguments.json);
        }
    }
    return Status::Fine;
}

} // namespace

Runner defineQuery(CLI::App& command) {
    const auto arguments = std::make_shared<QueryArguments>();
    command.description("List the zones at each of some points");
    defineZonesAndPoints(command, *arguments);
    command.add_option("--method", arguments->method, "How polygons are tested; half-plane, the default, is exact")
        ->check(CLI::IsMember(std::vector<std::string>{"half-plane", "angle-sum"}))
        ->type_name("M");
    command.add_flag("--json", arguments->json, "Print one JSON object a point");
    return [arguments] { return runQuery(*arguments); };
}

} // namespace zonesmith::cli
