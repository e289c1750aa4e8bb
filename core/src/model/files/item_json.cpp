#include "item_json.h"

#include "zonesmith/base/limits.h"
#include "zonesmith/model/conflict_records.h"
#include "zonesmith/model/item_text.h"
#include "zonesmith/model/zone_keys.h"

namespace zonesmith {
namespace {

Ring readRing(const JsonNode& node) { return node.list(&JsonNode::point); }

Shape readShape(ObjectReader& keys) {
    Shape shape;
    shape.kind = readShapeKind(keys.required("shape"));
    keys.read("split", shape.split, &JsonNode::boolean);
    if (const auto holes = keys.optional("holes")) {
        shape.holes = holes->list(readRing);
        if (shape.kind != ShapeKind::Polygon && !shape.holes.empty()) {
            holes->fail("only a polygon can have holes");
        }
    }
    if (shape.kind == ShapeKind::Circle) {
        const Vec2 center = keys.required("center").point();
        return Shape::circle(center, keys.required("radius").coordinate());
    }
    if (shape.kind == ShapeKind::Rect) {
        const Vec2 min = keys.required("min").point();
        return Shape::rect(Box::spanning(min, keys.required("max").point()));
    }
    const JsonNode points = keys.required("points");
    shape.outline = readRing(points);
    if (shape.kind == ShapeKind::Triangle && shape.outline.size() != 3) {
        points.fail("a triangle has 3 points, not " + std::to_string(shape.outline.size()) +
                    R"(; use "shape": "polygon" for any other number)");
    }
    shape.split = shape.split && shape.kind == ShapeKind::Polygon;
    return shape;
}

void writeRing(JsonWriter& out, const Ring& ring) {
    // In a long outline a line for each vertex keeps a diff to the vertices that moved.
    constexpr std::size_t mostOnOneLine = 8;
    out.beginArray(ring.size() > mostOnOneLine ? Layout::Block : Layout::Line);
    for (const Vec2 point : ring) {
        out.point(point);
    }
    out.end();
}

void writeShape(JsonWriter& out, const Shape& shape) {
    out.key("shape").text(nameOf(shape.kind));
    if (shape.kind == ShapeKind::Circle) {
        out.key("center").point(shape.center).key("radius").coordinate(shape.radius);
        return;
    }
    if (shape.kind == ShapeKind::Rect) {
        const Box box = boundsOf(shape.outline);
        out.key("min").point(box.min).key("max").point(box.max);
        return;
    }
    if (shape.split) {
        out.key("split").boolean(true);
    }
    writeRing(out.key("points"), shape.outline);
    if (!shape.holes.empty()) {
        out.key("holes").beginArray(Layout::Block);
        for (const Ring& hole : shape.holes) {
            writeRing(out, hole);
        }
        out.end();
    }
}

void writeUnlessEmpty(JsonWriter& out, std::string_view key, const std::vector<std::string>& texts) {
    if (!texts.empty()) {
        out.key(key).texts(texts);
    }
}

void writeUnlessEmpty(JsonWriter& out, std::string_view key, const Object& members) {
    if (!members.empty()) {
        out.key(key).object(members);
    }
}

} // namespace

Zone readZoneAttributes(ObjectReader& keys) {
    Zone zone;
    zone.id = keys.required("id").text();
    for (const ZoneKey& key : zoneKeys()) {
        if (const std::optional<JsonNode> node = keys.optional(key.name)) {
            // Version 0.1 let a zone have a key of its own by these names.
            if ((key.name == "door" || key.name == "logic") && !node->isObject()) {
                zone.unknown.append(std::string(key.name), node->value());
            } else {
                key.read(*node, zone);
            }
        }
    }
    return zone;
}

ShapeKind readShapeKind(const JsonNode& node) {
    for (const ShapeKind kind : {ShapeKind::Polygon, ShapeKind::Triangle, ShapeKind::Rect, ShapeKind::Circle}) {
        if (node.text() == nameOf(kind)) {
            return kind;
        }
    }
    node.expected(R"("polygon", "triangle", "rect" or "circle")");
}

Collection<Zone> readZoneList(const JsonDocument& document, ObjectReader& root, Zone (*read)(const JsonNode&)) {
    const JsonNode list = root.required("zones");
    Collection<Zone> zones;
    zones.reserve(document.itemCount(list));
    std::size_t allVertices = 0;
    document.forEachItem(list, [&](const JsonNode& node) {
        const std::size_t vertices = zones[zones.append(read(node))].shape.vertexCount();
        if (vertices > maxZoneVertices) {
            node.fail("the zone has more vertices than the limit of " + std::to_string(maxZoneVertices));
        }
        allVertices += vertices;
        if (allVertices > maxLevelVertices) {
            node.fail("the file has more vertices than the limit of " + std::to_string(maxLevelVertices));
        }
    });
    return zones;
}

Zone readZone(const JsonNode& node) {
    ObjectReader keys(node);
    Zone zone = readZoneAttributes(keys);
    zone.shape = readShape(keys);
    keys.read("origin", zone.origin, &JsonNode::members);
    for (const Member& member : keys.unknown()) {
        zone.unknown.append(member.name, member.value);
    }
    zone.conflicts = takeConflicts(zone.unknown, "zone");
    return zone;
}

void writeZone(JsonWriter& out, const Zone& zone, Layout layout) {
    out.beginObject(layout).key("id").text(zone.id);
    for (const ZoneKey& key : zoneKeys()) {
        if (key.isSet(zone)) {
            key.write(out.key(key.name), zone, Layout::Block);
        }
    }
    writeShape(out, zone.shape);
    writeUnlessEmpty(out, "origin", zone.origin);
    out.unknown(withConflicts(zone.unknown, zone.conflicts)).end();
}

Probe readProbe(const JsonNode& node) {
    ObjectReader keys(node);
    Probe probe;
    keys.read("id", probe.id, &JsonNode::text);
    keys.read("name", probe.name, &JsonNode::text);
    probe.at = keys.required("at").point();
    keys.read("marker", probe.isMarker, &JsonNode::boolean);
    keys.read("type", probe.type, &JsonNode::text);
    keys.read("layer", probe.layer, &JsonNode::text);
    keys.read("tags", probe.tags, &JsonNode::texts);
    keys.read("properties", probe.properties, &JsonNode::members);
    keys.read("kinds", probe.kinds, &JsonNode::members);
    keys.read("inside", probe.inside, &JsonNode::texts);
    keys.read("outside", probe.outside, &JsonNode::texts);
    keys.read("origin", probe.origin, &JsonNode::members);
    probe.unknown = keys.unknown();
    probe.conflicts = takeConflicts(probe.unknown, "probe");
    return probe;
}

void writeProbe(JsonWriter& out, const Probe& probe, Layout layout) {
    out.beginObject(layout).key("id").text(probe.id);
    out.textUnlessEmpty("name", probe.name);
    out.key("at").point(probe.at).flag("marker", probe.isMarker);
    out.textUnlessEmpty("type", probe.type).textUnlessEmpty("layer", probe.layer);
    writeUnlessEmpty(out, "tags", probe.tags);
    if (!probe.properties.empty()) {
        out.key("properties").object(probe.properties, Layout::Block);
    }
    writeUnlessEmpty(out, "kinds", probe.kinds);
    writeUnlessEmpty(out, "inside", probe.inside);
    writeUnlessEmpty(out, "outside", probe.outside);
    writeUnlessEmpty(out, "origin", probe.origin);
    out.unknown(withConflicts(probe.unknown, probe.conflicts)).end();
}

std::string formatZone(const Zone& zone) {
    JsonWriter out;
    writeZone(out, zone, Layout::Line);
    return out.take();
}

Zone readZoneText(std::string_view text, const std::filesystem::path& origin) {
    return readZone(JsonDocument(text, origin).root());
}

std::string formatProbe(const Probe& probe) {
    JsonWriter out;
    writeProbe(out, probe, Layout::Line);
    return out.take();
}

Probe readProbeText(std::string_view text, const std::filesystem::path& origin) {
    return readProbe(JsonDocument(text, origin).root());
}

} // namespace zonesmith
