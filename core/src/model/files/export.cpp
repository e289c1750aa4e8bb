#include "zonesmith/model/export.h"

#include "file_header.h"
#include "game_lists.h"
#include "zonesmith/base/json_writer.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/model/fields.h"
#include "zonesmith/model/logic.h"
#include "zonesmith/model/map_facts.h"
#include "zonesmith/model/world_shape.h"
#include "zonesmith/model/zone_keys.h"

namespace zonesmith {
namespace {

void writeNamedPoints(JsonWriter& out, const Ring& ring) {
    out.beginArray();
    for (const Vec2 point : ring) {
        out.namedPoint(point);
    }
    out.end();
}

/// Each ring is an object, since some engines' JSON readers can't read an array of arrays.
void writeRingObjects(JsonWriter& out, const std::vector<Ring>& rings) {
    out.beginArray();
    for (const Ring& ring : rings) {
        writeNamedPoints(out.beginObject().key("points"), ring);
        out.end();
    }
    out.end();
}

void writeGameShape(JsonWriter& out, const Shape& shape, std::size_t maxVertices) {
    out.key("shape").text(nameOf(shape.kind));
    writeGameBounds(out, boundsOf(shape));
    if (shape.kind == ShapeKind::Circle) {
        out.key("center").namedPoint(shape.center).key("radius").number(shape.radius);
    }
    const std::vector<Ring> parts = convexParts(shape, maxVertices);
    writeRingObjects(out.key("parts"), parts);
    if (parts.size() > 1) {
        writeNamedPoints(out.key("outline"), shape.outline);
        if (!shape.holes.empty()) {
            writeRingObjects(out.key("holes"), shape.holes);
        }
    }
}

void writeGameZone(JsonWriter& out, const Settings& settings, const Zone& zone, const ExportOptions& options) {
    std::optional<Zone> inGame;
    if (zone.door || !zone.logic.empty() || settings.findType(zone.type) || factOfLayer(settings, zone.layer)) {
        inGame.emplace(zone).properties = resolvedProperties(settings, zone);
        inGame->logic = resolvedLogic(settings, zone);
    }
    if (zone.door && zone.door->at) {
        inGame->door->at = inWorldUnits(*zone.door->at, options);
    }
    out.beginObject().key("id").text(zone.id);
    for (const ZoneKey& key : zoneKeys()) {
        if (key.isAlwaysInGames || key.isSet(inGame ? *inGame : zone)) {
            key.write(out.key(key.name), inGame ? *inGame : zone, Layout::Line);
        }
    }
    writeMapKeys(out, settings, zone);
    writeGameShape(out, worldShapeOf(zone, options), options.maxVertices);
    out.end();
}

void writeGameFile(JsonWriter& out, const Level& level, const ExportOptions& options) {
    writeFileHeader(out.beginObject(Layout::Block), FileKind::Game);
    out.key("yAxis").text(options.yUp ? "up" : "down").key("pixelsPerUnit").number(options.pixelsPerUnit);
    if (level.settings.project) {
        out.textUnlessEmpty("level", level.settings.project->levelName);
    }
    writeGameFacts(out, level.settings, options);
    writeGameTypes(out, level);
    std::vector<Slot> order = level.zones.usedSlots();
    sortInZoneOrder(level, order);
    out.key("zones").beginArray(Layout::Block);
    for (std::size_t done = 0; const Slot slot : order) {
        reportProgress(done++, order.size());
        writeGameZone(out, level.settings, level.zones[slot], options);
    }
    writeGameMarkers(out.end(), level, options);
    out.end();
}

} // namespace

std::string formatGameFile(const Level& level, const ExportOptions& options) {
    checkExportable(level, options);
    return formatJsonFile([&](JsonWriter& out) { writeGameFile(out, level, options); });
}

void exportGameFile(const Level& level, const ExportOptions& options, const std::filesystem::path& file) {
    checkNotOwnMap(level, file);
    checkExportable(level, options);
    saveJsonFile(file, [&](JsonWriter& out) { writeGameFile(out, level, options); });
}

} // namespace zonesmith
