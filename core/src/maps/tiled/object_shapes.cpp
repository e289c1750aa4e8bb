#include "object_shapes.h"

#include "attributes.h"
#include "grid.h"
#include "zonesmith/base/limits.h"
#include "zonesmith/maps/matching.h"
#include "zonesmith/maps/name_words.h"

namespace zonesmith::tiled {
namespace {

bool isMarkedAs(guessing::Meaning meaning, const Value& node) {
    const auto saysSo = [&](const std::string& name) { return guessing::Words(name).say(meaning); };
    return saysSo(classOf(node)) || saysSo(node["name"].text()) ||
           std::ranges::any_of(node["properties"].items(), [&](const Value& property) {
               return saysSo(property["name"].text()) && isSwitchedOn(property["value"]);
           });
}

const Array& shapesOfTile(const Value& tile) {
    const Array& groups = tile["layers"].items();
    return (groups.empty() ? tile["objectgroup"] : groups.front())["objects"].items();
}

/// An isometric tileset's shapes are drawn on one cell of its own grid, at the foot of the image.
std::optional<Grid> isometricGridOf(const Value& tileset) {
    const Value& grid = tileset["grid"];
    if (grid["orientation"].text() != "isometric") {
        return std::nullopt;
    }
    Object map;
    map.append("orientation", "isometric");
    map.append("tilewidth", grid["width"]);
    map.append("tileheight", grid["height"]);
    map.append("height", 1);
    return Grid(map);
}

} // namespace

// JSON lists points; XML writes them as "0,0 32,0 32,16".
Ring pointsOf(const Value& shape) {
    Ring points;
    for (const Value& point : shape.items()) {
        points.push_back(pairAt(point, "x", "y"));
    }
    for (std::string_view rest = trimmed(shape.text()); !rest.empty() && points.size() <= maxZoneVertices;) {
        const std::string_view pair = rest.substr(0, rest.find_first_of(" \t\r\n"));
        const std::size_t comma = pair.find(',');
        const auto x = finiteNumberIn(pair.substr(0, comma));
        const auto y = comma == std::string_view::npos ? std::nullopt : finiteNumberIn(pair.substr(comma + 1));
        if (!x || !y) {
            throw Fault(inQuotes(pair) + " is not a point");
        }
        points.push_back({*x, *y});
        rest = trimmed(rest.substr(pair.size()));
    }
    if (points.size() > maxZoneVertices) {
        throw Fault("it has more than " + std::to_string(maxZoneVertices) + " points");
    }
    points.erase(std::unique(points.begin(), points.end()), points.end());
    return points;
}

Ring boxOutlineOf(const MapObject& object) {
    const Vec2 size = object.size;
    if (object.marker.empty()) {
        return {{}, {size.x, 0}, size, {0, size.y}};
    }
    const Box box = Box::spanning({}, size);
    const Vec2 sides = box.max - box.min;
    const double least = std::min(sides.x, sides.y);
    Ring outline = roundedBox(sides, (object.marker == "capsule" ? Vec2{least, least} : sides) / 2);
    for (Vec2& vertex : outline) {
        vertex = vertex + box.min;
    }
    return outline;
}

bool hasOneWayShape(const Value& tile) {
    return std::ranges::any_of(shapesOfTile(tile),
                               [](const Value& node) { return isMarkedAs(guessing::Meaning::OneWay, node); });
}

Outlines collisionOf(const TileEntry& tile, const Cutout& cutout) {
    Outlines outlines;
    if (!tile.node) {
        return outlines;
    }
    const Vec2 size = tile.look.size();
    const std::optional<Grid> grid = isometricGridOf(*tile.tileset);
    const Tilesets none({});
    for (const Value& node : shapesOfTile(*tile.node)) {
        const MapObject object = plainObject(node, none);
        const bool hasPoints = object.marker == "polygon" || object.marker == "polyline";
        if (isMarkedAs(guessing::Meaning::Sensor, node) || object.marker == "text" ||
            (!hasPoints && object.size == Vec2{})) {
            continue;
        }
        Ring points = hasPoints ? pointsOf(*object.shape) : boxOutlineOf(object);
        const Vec2 origin = grid ? grid->project(object.at) + Vec2{0, size.y - grid->tileSize().y} : object.at;
        for (Vec2& point : points) {
            const Vec2 inTile = origin + turned(grid ? grid->projectStep(point) : point, object.degrees);
            point = checkedPoint(cutout.origin + cutout.across / size.x * inTile.x + cutout.down / size.y * inTile.y);
        }
        if (points.size() < 2) {
            continue;
        }
        if (object.marker != "polyline" || points.front() == points.back()) {
            outlines.addRing(std::move(points));
        } else {
            outlines.lines.push_back(std::move(points));
        }
    }
    return outlines;
}

} // namespace zonesmith::tiled
