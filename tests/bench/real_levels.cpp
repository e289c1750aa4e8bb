#include "point_queries.h"
#include "tables.h"
#include "zonesmith/authoring/edits/transform_edits.h"
#include "zonesmith/geometry/convexity.h"
#include "zonesmith/maps/import.h"

#include <set>

namespace zonesmith::bench {
namespace {

std::filesystem::path realLevelsFolder() { return std::filesystem::path(SHARED_DIR) / "levels"; }

/// The usable zones of every layer of a map, moved so that their bounds begin at `corner`.
Workload zonesOfMap(const std::filesystem::path& file, Vec2 corner) {
    std::vector<Zone> zones;
    Box bounds;
    for (const MapLayer& layer : readMap({.file = file}).layers) {
        for (const Zone& zone : layer.zones) {
            bounds.include(boundsOf(zones.emplace_back(zone).shape));
        }
    }
    Workload workload;
    for (Zone& zone : zones) {
        edits::transform(zone.shape, edits::Transform::translation(corner - bounds.min), 0);
        if (const Convexity found = judgeShape(zone.shape); found.isUsable()) {
            zone.shape.split = found.verdict == Verdict::Concave;
            workload.area.include(boundsOf(zone.shape));
            workload.zones.push_back(std::make_shared<const Zone>(std::move(zone)));
        }
    }
    return workload;
}

/// Every map, from left to right.
Workload allRealLevels() {
    std::set<std::filesystem::path> maps;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(realLevelsFolder())) {
        if (const auto kind = entry.path().extension(); kind == ".tmx" || kind == ".tmj" || kind == ".ldtk") {
            maps.insert(entry.path());
        }
    }
    Workload all;
    for (const std::filesystem::path& map : maps) {
        const Workload one = zonesOfMap(map, {all.zones.empty() ? 0 : all.area.max.x, 0});
        all.zones.insert(all.zones.end(), one.zones.begin(), one.zones.end());
        all.area.include(one.area);
    }
    return all;
}

void defineRealLevels() {
    if (!is_directory(realLevelsFolder())) {
        return;
    }
    comparePointQueries({"real-all", "All real maps, side by side", allRealLevels});
    comparePointQueries({"real-cliff", "Silly Sam's cliff",
                         [] { return zonesOfMap(realLevelsFolder() / "silly-sam/map-editing/maps/cliff.tmx", {}); }});
    comparePointQueries({"real-river", "Pixel Wheels' river", [] {
                             return zonesOfMap(realLevelsFolder() / "pixelwheels/android/assets/maps/river.tmx", {});
                         }});
}

[[maybe_unused]] const bool realLevelsAdded = addSuite(defineRealLevels);

} // namespace
} // namespace zonesmith::bench
