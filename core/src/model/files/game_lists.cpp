#include "game_lists.h"

#include "zonesmith/model/fields.h"
#include "zonesmith/model/map_facts.h"
#include "zonesmith/model/markers.h"
#include "zonesmith/model/world_shape.h"

#include <set>

namespace zonesmith {
namespace {

void writeGameField(JsonWriter& out, const Field& field) {
    out.beginObject().key("name").text(field.name);
    out.key("kind").text(fieldKindNames[static_cast<std::size_t>(field.kind)]);
    if (!field.choices.empty()) {
        out.key("choices").texts(field.choices);
    }
    out.end();
}

void writeGameFact(JsonWriter& out, const MapFact& fact, std::string_view name) {
    out.key("name").text(name).key("type").text(fact.type).key("floor").number(fact.floor);
    out.key("properties").object(fact.properties);
}

} // namespace

void writeMapKeys(JsonWriter& out, const Settings& settings, const Zone& zone) {
    if (const int floor = floorOfLayer(settings, zone.layer); floor != 0) {
        out.key("floor").number(floor);
    }
    out.textUnlessEmpty(sourceIdKey, sourceIdOf(zone.origin));
}

void writeGameMarkers(JsonWriter& out, const Level& level, const ExportOptions& options) {
    std::vector<Slot> markers = level.probes.usedSlots();
    std::erase_if(markers, [&](Slot slot) { return !level.probes[slot].isMarker; });
    out.listUnlessEmpty("markers", markers, [&](JsonWriter& list, Slot slot) {
        const Zone marker = asZone(level.probes[slot]);
        list.beginObject().key("id").text(marker.id).key("name").text(marker.name).key("type").text(marker.type);
        list.key("layer").text(marker.layer).key("tags").texts(marker.tags);
        list.key("properties").object(resolvedProperties(level.settings, marker));
        if (!marker.kinds.empty()) {
            list.key("kinds").object(marker.kinds);
        }
        writeMapKeys(list, level.settings, marker);
        const Vec2 at = worldPlaceOf(level.probes[slot], options);
        list.key("x").number(at.x).key("y").number(at.y).end();
    });
}

void writeGameTypes(JsonWriter& out, const Level& level) {
    std::set<std::string_view> used;
    level.zones.forEach([&](Slot, const Zone& zone) { used.insert(zone.type); });
    level.probes.forEach(
        [&](Slot, const Probe& probe) { used.insert(probe.isMarker ? std::string_view(probe.type) : ""); });
    used.erase("");
    const ZoneType undeclared;
    out.listUnlessEmpty("types", std::vector(used.begin(), used.end()), [&](JsonWriter& list, std::string_view name) {
        const ZoneType* found = level.settings.findType(name);
        const ZoneType& type = found ? *found : undeclared;
        list.beginObject().key("name").text(name).key("color").text(type.color).key("fields").beginArray();
        for (const Field& field : type.fields) {
            writeGameField(list, field);
        }
        list.end().end();
    });
}

void writeGameFacts(JsonWriter& out, const Settings& settings, const ExportOptions& options) {
    if (!settings.map) {
        return;
    }
    const MapMemory& seen = settings.map->seen;
    out.textUnlessEmpty("type", seen.facts.map.type);
    if (!seen.facts.map.properties.empty()) {
        out.key("properties").object(seen.facts.map.properties);
    }
    out.listUnlessEmpty("layers", seen.facts.layers, [&](JsonWriter& list, const MapFact& fact) {
        const auto source = std::ranges::find(seen.layers, fact.key, &SeenLayer::key);
        writeGameFact(list.beginObject(), fact, source == seen.layers.end() ? fact.name : source->into);
        list.end();
    });
    out.listUnlessEmpty("rooms", seen.facts.levels, [&](JsonWriter& list, const MapFact& fact) {
        writeGameFact(list.beginObject(), fact, fact.name);
        list.key(sourceIdKey).text(fact.key);
        if (const auto frame = std::ranges::find(seen.frames, fact.key, &MapFrame::key); frame != seen.frames.end()) {
            writeGameBounds(
                list, Box::spanning(inWorldUnits(frame->box.min, options), inWorldUnits(frame->box.max, options)));
        }
        list.end();
    });
}

void writeGameBounds(JsonWriter& out, const Box& bounds) {
    out.key("bounds").beginObject();
    out.key("minX").number(bounds.min.x).key("minY").number(bounds.min.y);
    out.key("maxX").number(bounds.max.x).key("maxY").number(bounds.max.y).end();
}

} // namespace zonesmith
