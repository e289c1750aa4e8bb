#include "ground.h"

#include "zonesmith/authoring/shaping/operands.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/model/items.h"
#include "zonesmith/model/map_facts.h"

#include <algorithm>
#include <stdexcept>

namespace zonesmith::checks {
namespace {

bool isSpaceInUse(const Checking& checking, const Shape& space, std::string_view layer) {
    const Level& level = checking.level;
    const Box bounds = boundsOf(space);
    const auto isOnThisFloor = [&](const auto& item) {
        return floorOfLayer(level.settings, item.layer) == floorOfLayer(level.settings, layer);
    };
    const auto isMarkerWithin = [&](Slot slot) {
        const Probe& probe = level.probes[slot];
        return probe.isMarker && isOnThisFloor(probe) && contains(space, probe.at);
    };
    const geos::Geometry area = geos::Geometry::area(space);
    const auto reachesIn = [&](Slot slot) {
        const Zone& zone = level.zones[slot];
        // A zone of the covering layer may well spill into the void.
        const double least = zone.layer == layer ? areaOf(zone.shape) / 2 : 0;
        return zone.terrain != TerrainKind::Solid && isOnThisFloor(zone) && checking.index.isUsable(slot) &&
               area.intersection(geos::Geometry::area(coveringPolygonOf(zone.shape))).size() > least;
    };
    return std::ranges::any_of(checking.index.probesIn(bounds), isMarkerWithin) ||
           std::ranges::any_of(checking.index.zonesNear(bounds), reachesIn);
}

} // namespace

std::vector<Shape> areaOfMap(const Checking& checking, std::string_view layer) {
    const Settings& settings = checking.level.settings;
    if (!settings.map) {
        throw std::runtime_error("the level has no map");
    }
    const Map& map = checking.map.mapOf(settings);
    std::vector<Shape> areas;
    for (const auto& [floor, ofFloor] : map.areasByFloor) {
        if (isOnFloor(map, floor, floorOfLayer(settings, layer))) {
            areas.insert(areas.end(), ofFloor.begin(), ofFloor.end());
        }
    }
    if (areas.empty()) {
        throw std::runtime_error("the map has no extent on that layer's floor");
    }
    return shaping::unionOfAreas(areas).polygons();
}

std::vector<Shape> walkableGround(const Checking& checking, std::string_view layer) {
    const Level& level = checking.level;
    const geos::Geometry whole = geos::Geometry::areas(areaOfMap(checking, layer));
    const MapTerrain& terrain = checking.map.terrainOf(level.settings);
    if (!terrain.doubt().empty()) {
        throw std::runtime_error(terrain.doubt());
    }
    const int floor = floorOfLayer(level.settings, layer);
    std::vector<Shape> walls = terrain.on(floor).merged(TerrainKind::Solid, level.settings.precision);
    level.zones.forEach([&](Slot slot, const Zone& zone) {
        if (zone.terrain == TerrainKind::Solid && checking.index.isUsable(slot) &&
            floorOfLayer(level.settings, zone.layer) == floor) {
            walls.push_back(coveringPolygonOf(zone.shape));
        }
    });
    std::vector<Shape> spaces = whole.minus(shaping::unionOfAreas(walls)).polygons();
    std::vector<Shape> inUse;
    for (const Shape& space : spaces) {
        checking.progress.report(inUse.size(), spaces.size());
        if (isSpaceInUse(checking, space, layer)) {
            inUse.push_back(space);
        }
    }
    return inUse.empty() ? spaces : inUse;
}

} // namespace zonesmith::checks
