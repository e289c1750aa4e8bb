#include "../check.h"
#include "../not_checked.h"
#include "../wording.h"
#include "zonesmith/authoring/edits/origin.h"
#include "zonesmith/authoring/shaping/operands.h"
#include "zonesmith/maps/guess.h"
#include "zonesmith/maps/matching.h"
#include "zonesmith/model/map_facts.h"

namespace zonesmith::checks {

const ProblemKind kinds::inWall{.code = "in-wall", .title = "Trigger inside a wall"};
const ProblemKind kinds::unknownTerrain{.code = "unknown-terrain", .title = "Terrain that can't be worked out"};

namespace {

bool isSolidZone(const LevelIndex& index, Slot slot) {
    return index.level().zones[slot].terrain == TerrainKind::Solid && index.isUsable(slot);
}

/// Touching counts for zones, so one that reaches a wall's face can still fire.
bool isOutOfTouch(const LevelIndex& index, const Terrain& terrain, Slot slot, bool hasSolidZones) {
    constexpr double skin = 0.01;
    const Level& level = index.level();
    const Zone& zone = level.zones[slot];
    const Vec2 onIt = zone.shape.kind == ShapeKind::Circle ? zone.shape.center : zone.shape.outline.front();
    const Box around = index.bounds(slot).grown(1);
    std::vector<Shape> walls;
    for (const Slot other : hasSolidZones ? index.zonesNear(around) : std::vector<Slot>()) {
        if (isSolidZone(index, other) &&
            floorOfLayer(level.settings, level.zones[other].layer) == floorOfLayer(level.settings, zone.layer)) {
            walls.push_back(coveringPolygonOf(level.zones[other].shape));
        }
    }
    if (walls.empty() && !terrain.isAt(onIt, TerrainKind::Solid)) {
        return false;
    }
    std::ranges::move(terrain.piecesIn(around, TerrainKind::Solid).areas, std::back_inserter(walls));
    return shaping::unionOfAreas(walls).covers(geos::Geometry::area(coveringPolygonOf(zone.shape)).grown(skin));
}

void findZonesInWalls(const Checking& checking, const MapTerrain& terrain) {
    const Level& level = checking.level;
    bool hasSolidZones = false;
    level.zones.forEach(
        [&](Slot slot, const Zone&) { hasSolidZones = hasSolidZones || isSolidZone(checking.index, slot); });
    if ((terrain.floors().empty() && !hasSolidZones) || !isSwitchedOn(level.settings, kinds::inWall)) {
        return;
    }
    level.zones.forEach([&](Slot slot, const Zone& zone) {
        checking.progress.report(slot, level.zones.slotCount());
        if (!zone.terrain && checking.index.isUsable(slot) &&
            isOutOfTouch(checking.index, terrain.on(floorOfLayer(level.settings, zone.layer)), slot, hasSolidZones) &&
            (!isImported(zone) || seemsMeantToBeTouched(zone))) {
            checking.found.push_back(
                {.kind = &kinds::inWall,
                 .message = inQuotes(zone.title()) + " lies wholly inside a wall, where no body can touch it.",
                 .zones = {slot},
                 .marks = {{Mark::Kind::Spot, checking.index.bounds(slot).center()}}});
        }
    });
}

const Fix acceptNoWalls{"This Map Has No Walls", [](Edit& edit, const Problem&) {
                            if (std::optional<MapSource>& map = edit.settings().map; map && map->rules) {
                                map->rules->hasNoWalls = true;
                            }
                        }};

void checkTerrain(const Checking& checking) {
    const Settings& settings = checking.level.settings;
    // `unreadable-map` reports that.
    if (settings.map && settings.map->rules && failureOf([&] { std::ignore = checking.map.mapOf(settings); })) {
        return;
    }
    const MapTerrain* terrain = nullptr;
    std::optional<std::string> doubt = failureOf([&] { terrain = &checking.map.terrainOf(settings); });
    if (terrain) {
        findZonesInWalls(checking, *terrain);
        doubt = terrain->doubt();
    }
    if (!doubt->empty()) {
        checking.found.push_back(
            {.kind = &kinds::unknownTerrain, .message = "Some of the level's terrain is unknown: " + *doubt + "."});
        const MapRules* rules = terrain && settings.project ? &*settings.map->rules : nullptr;
        if (rules && !rules->hasNoWalls && hasSolidRules(*rules) &&
            !hasSolidRuleInUse(checking.map.mapOf(settings), *rules)) {
            checking.found.back().fixes = {&acceptNoWalls};
        }
    }
}

bool mayChangeTerrainFindings(const LevelIndex& index, const Change& change) {
    if (change.settings.after && (change.settings.before->map != change.settings.after->map ||
                                  differIn<&Rules::severities>(*change.settings.before, *change.settings.after))) {
        return true;
    }
    // Only a zone that is a wall, or that is or was in one, changes a finding.
    const std::optional<MapSource>& map = index.level().settings.map;
    const auto isNearWalls = [&](const ZonePtr& zone) {
        return zone && ((map && map->rules) || zone->terrain ||
                        std::ranges::any_of(index.zonesNear(boundsOf(zone->shape)),
                                            [&](Slot other) { return isSolidZone(index, other); }));
    };
    return std::ranges::any_of(
        change.zones, [&](const Swap<Zone>& swap) { return isNearWalls(swap.before) || isNearWalls(swap.after); });
}

} // namespace

extern const Check terrainFindingsCheck{.topic = Topic::Maps,
                                        .rank = 3,
                                        .ofLevel = checkTerrain,
                                        .isAffected = mayChangeTerrainFindings,
                                        .readsFiles = true};

} // namespace zonesmith::checks
