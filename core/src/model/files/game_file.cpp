#include "zonesmith/model/game_file.h"

#include "file_header.h"
#include "item_json.h"
#include "level_json.h"
#include "zonesmith/base/overload.h"
#include "zonesmith/model/map_facts.h"
#include "zonesmith/model/markers.h"

#include <algorithm>

namespace zonesmith {
namespace {

Vec2 readNamedPoint(const JsonNode& node) {
    ObjectReader keys(node);
    return {keys.required("x").coordinate(), keys.required("y").coordinate()};
}

/// From a list of points, or an object that has one as its "points".
Ring readGameRing(const JsonNode& node) {
    return node.isObject() ? ObjectReader(node).required("points").list(readNamedPoint) : node.list(readNamedPoint);
}

Shape readGameShape(ObjectReader& keys) {
    const ShapeKind kind = readShapeKind(keys.required("shape"));
    if (kind == ShapeKind::Circle) {
        const Vec2 center = readNamedPoint(keys.required("center"));
        return Shape::circle(center, keys.required("radius").coordinate());
    }
    Shape shape;
    if (const auto outline = keys.optional("outline")) {
        shape = Shape::polygon(readGameRing(*outline), {}, true);
        if (const auto holes = keys.optional("holes")) {
            shape.holes = holes->list(readGameRing);
        }
    } else {
        const JsonNode parts = keys.required("parts");
        if (parts.itemCount() != 1) {
            parts.fail(R"(a zone with no "outline" has 1 part, not )" + std::to_string(parts.itemCount()));
        }
        parts.forEachItem([&](const JsonNode& part) { shape.outline = readGameRing(part); });
    }
    // The points are what a game uses, so they outrank the name of the shape.
    if (kind == ShapeKind::Triangle && shape.holes.empty() && shape.outline.size() == 3) {
        return Shape::triangle(shape.outline[0], shape.outline[1], shape.outline[2]);
    }
    if (kind == ShapeKind::Rect && shape.holes.empty()) {
        Shape rect = Shape::rect(boundsOf(shape.outline));
        if (std::ranges::is_permutation(rect.outline, shape.outline)) {
            return rect;
        }
    }
    return shape;
}

void readSourceId(ObjectReader& keys, Object& origin) {
    if (const auto id = keys.optional(sourceIdKey)) {
        origin.append(std::string(sourceIdKey), std::string(id->text()));
    }
}

Zone readGameZone(const JsonNode& node) {
    ObjectReader keys(node);
    Zone zone = readZoneAttributes(keys);
    zone.shape = readGameShape(keys);
    readSourceId(keys, zone.origin);
    return zone;
}

Probe readGameMarker(const JsonNode& node) {
    ObjectReader keys(node);
    Zone zone = readZoneAttributes(keys);
    zone.shape.center = readNamedPoint(node);
    readSourceId(keys, zone.origin);
    Probe marker{.isMarker = true};
    takeFromZone(marker, std::move(zone));
    return marker;
}

} // namespace

Level readZones(std::string_view text, const std::filesystem::path& file) {
    return refusingOverload(file, [&] {
        const JsonDocument document(text, file, {"zones", "probes"});
        ObjectReader root(document.root());
        if (readFileHeader(root) == FileKind::Level) {
            return readLevelBody(document, root);
        }
        Level level;
        level.zones = readZoneList(document, root, readGameZone);
        for (const char* key : {"level", "pixelsPerUnit"}) {
            if (const auto value = root.optional(key)) {
                level.settings.unknown.set(key, value->value());
            }
        }
        if (const auto markers = root.optional("markers")) {
            markers->forEachItem([&](const JsonNode& node) { level.probes.append(readGameMarker(node)); });
        }
        return level;
    });
}

Level readZonesFile(const std::filesystem::path& file) { return readZones(readTextFile(file), file); }

} // namespace zonesmith
