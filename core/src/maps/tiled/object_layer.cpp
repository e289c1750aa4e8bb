#include "object_layer.h"

#include "attributes.h"
#include "zonesmith/base/json.h"
#include "zonesmith/base/limits.h"
#include "zonesmith/base/progress.h"

#include <tuple>

namespace zonesmith::tiled {
namespace {

/// JSON lists points; XML writes them as "0,0 32,0 32,16".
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

double alignmentNamed(const std::string& name) {
    if (name == "center") {
        return 0.5;
    }
    return name == "right" || name == "bottom" ? 1 : 0;
}

void addPath(const MapObject& object, Ring points, MapLayer& layer, PictureLayer& picture) {
    if (object.visible) {
        picture.lines.push_back(points);
    }
    layer.paths.push_back({object.name, std::move(points)});
}

std::string placeOfObject(const Value& node, const MapLayer& layer) {
    const Value& id = node["id"];
    const std::string number = id.isNumber() ? toJson(id) : id.text();
    return "layer " + inQuotes(layer.name) + ", object " + (number.empty() ? inQuotes(node["name"].text()) : number);
}

} // namespace

struct ObjectReader::Target {
    Vec2 offset;
    MapLayer* layer;
    PictureLayer* picture;
    std::vector<std::pair<double, Cutout>> cutoutsByHeight;
};

ObjectReader::ObjectReader(LinkedFiles& files, const Grid& grid, const Tilesets& tilesets)
    : files_(&files), grid_(&grid), tilesets_(&tilesets), templates_(files, tilesets, grid.tileSize()),
      properties_(findClasses(files), files.mapFile()) {}

void ObjectReader::readLayer(const Value& node, Vec2 offset, MapLayer& layer, PictureLayer& picture) {
    objects_ += node["objects"].items().size();
    if (objects_ > maxZones) {
        throw Fault("the map has more than " + std::to_string(maxZones) + " objects");
    }
    Target target{offset, &layer, &picture};
    for (std::size_t done = 0; const Value& object : node["objects"].items()) {
        reportProgress(done++, node["objects"].items().size());
        within(files_->mapFile(), placeOfObject(object, layer), [&] { read(object, target); });
    }
    if (node["draworder"].text() != "index") {
        std::ranges::stable_sort(target.cutoutsByHeight, {}, &std::pair<double, Cutout>::first);
    }
    std::vector<Cutout> cutouts(target.cutoutsByHeight.size());
    std::ranges::transform(target.cutoutsByHeight, cutouts.begin(), &std::pair<double, Cutout>::second);
    picture.cutouts = cutouts.empty() ? nullptr : listedCutouts(std::move(cutouts));
}

void ObjectReader::read(const Value& node, Target& target) {
    const MapObject object = templates_.resolve(node);
    auto& counts = target.layer->counts;
    if (const std::uint32_t number = idAt(node, "id"); number != 0) {
        target.layer->objects.push_back(idForObjectNumber(number));
        if (object.lacksTemplate) {
            target.layer->unresolved.push_back(target.layer->objects.back());
        }
    }
    if (object.gid != 0 || (object.lacksTemplate && object.marker.empty())) {
        ++counts[object.gid != 0 ? "tile object" : "unresolved template instance"];
        addTile(object, target);
    } else if (object.marker == "text") {
        ++counts["text object"];
        addText(object, target);
    } else if (object.marker == "polygon" || object.marker == "polyline") {
        readPoints(object, target);
    } else if (object.marker == "point" || object.size == Vec2{}) {
        addProbe(object, {}, target);
    } else {
        readBox(object, target);
    }
}

void ObjectReader::readPoints(const MapObject& object, Target& target) {
    Ring points = pointsOf(*object.shape);
    const bool isPolygon = object.marker == "polygon";
    const bool returns = points.size() > 3 && points.front() == points.back();
    if (points.size() < 2) {
        addProbe(object, points.empty() ? Vec2{} : points.front(), target);
    } else if (returns || (isPolygon && points.size() > 2 && points.front() != points.back())) {
        ++target.layer->counts[isPolygon ? "polygon" : "closed polyline"];
        points.resize(points.size() - (returns ? 1 : 0));
        addZone(object, Shape::polygon(placed(object, std::move(points), target)), target);
    } else {
        ++target.layer->counts[isPolygon ? "flat shape" : "open polyline"];
        addPath(object, placed(object, std::move(points), target), *target.layer, *target.picture);
    }
}

void ObjectReader::readBox(const MapObject& object, Target& target) {
    const Vec2 size = object.size;
    const Box box = Box::spanning({}, size);
    const Vec2 sides = box.max - box.min;
    auto& counts = target.layer->counts;
    if (size.x == 0 || size.y == 0) {
        ++counts["flat shape"];
        addPath(object, placed(object, {{}, size}, target), *target.layer, *target.picture);
    } else if (object.marker.empty()) {
        ++counts["rectangle"];
        const Ring corners = placed(object, {{}, {size.x, 0}, size, {0, size.y}}, target);
        const bool upright = grid_->keepsShapes() && std::fmod(object.degrees, 360) == 0;
        addZone(object, upright ? Shape::rect(boundsOf(corners)) : Shape::polygon(corners), target);
    } else if (sides.x == sides.y && grid_->keepsShapes()) {
        ++counts["circle"];
        const Shape circle = Shape::circle(placed(object, {box.center()}, target).front(), sides.x / 2);
        std::ignore = checkedPoint(boundsOf(circle).min);
        std::ignore = checkedPoint(boundsOf(circle).max);
        addZone(object, circle, target);
    } else {
        ++counts[std::string(object.marker)];
        const double least = std::min(sides.x, sides.y);
        Ring outline = roundedBox(sides, (object.marker == "capsule" ? Vec2{least, least} : sides) / 2);
        for (Vec2& vertex : outline) {
            vertex = vertex + box.min;
        }
        addZone(object, Shape::polygon(placed(object, std::move(outline), target)), target);
    }
}

void ObjectReader::addZone(const MapObject& object, Shape shape, Target& target) {
    Zone zone{.id = newId(object, target), .name = object.name, .layer = target.layer->name, .shape = std::move(shape)};
    properties_.apply(zone, object.holders);
    target.layer->zones.push_back(std::move(zone));
}

void ObjectReader::addProbe(const MapObject& object, Vec2 at, Target& target) {
    ++target.layer->counts["point"];
    Probe probe{newId(object, target), object.name, placed(object, {at}, target).front()};
    for (const PropertyHolder& holder : object.holders) {
        probe.name = probe.name.empty() ? classOf(*holder.node) : probe.name;
    }
    target.layer->probes.push_back(std::move(probe));
}

void ObjectReader::addTile(const MapObject& object, Target& target) {
    const Vec2 origin = checkedPoint(target.offset + grid_->project(object.at));
    if (!object.visible) {
        return;
    }
    const auto known = object.tilesets ? object.tilesets->lookOf(object.gid) : std::nullopt;
    const TileLook look = known ? *known : tilesets_->placeholderLook(files_->placeholder());
    const Vec2 size{object.size.x == 0 ? look.size().x : object.size.x,
                    object.size.y == 0 ? look.size().y : object.size.y};
    const Vec2 usual{grid_->orientation() == Orientation::Isometric ? 0.5 : 0, 1};
    const Vec2 anchor = object.gid == 0 ? Vec2{} : look.anchor.value_or(usual);
    Cutout cutout = look.cutoutIn(size, object.gid);
    cutout.origin = origin + turned(cutout.origin - Vec2{anchor.x * size.x, anchor.y * size.y}, object.degrees);
    cutout.across = turned(cutout.across, object.degrees);
    cutout.down = turned(cutout.down, object.degrees);
    cutout.opacity = object.opacity;
    target.cutoutsByHeight.emplace_back(origin.y, cutout);
}

void ObjectReader::addText(const MapObject& object, Target& target) const {
    if (!object.visible) {
        return;
    }
    const Value& text = *object.shape;
    const std::uint32_t color = colorAt(text, "color").value_or(0xff000000);
    const auto alpha = static_cast<std::uint32_t>(std::lround((color >> 24) * object.opacity));
    target.picture->texts.push_back(
        {.text = text["text"].text(),
         .origin = checkedPoint(target.offset + grid_->project(object.at)),
         .size = object.size,
         .degrees = object.degrees,
         .pixelSize = std::clamp(numberAt(text, "pixelsize", 16), 1.0, 4096.0),
         .color = alpha << 24 | (color & 0xffffff),
         .alignment = {alignmentNamed(text["halign"].text()), alignmentNamed(text["valign"].text())},
         .wraps = flagAt(text, "wrap")});
}

/// Tiled turns an object after it is projected.
Ring ObjectReader::placed(const MapObject& object, Ring local, const Target& target) {
    vertices_ += local.size();
    if (vertices_ > maxLevelVertices) {
        throw Fault("the map's objects have more than " + std::to_string(maxLevelVertices) + " points");
    }
    const Vec2 origin = target.offset + grid_->project(object.at);
    for (Vec2& point : local) {
        point = checkedPoint(origin + turned(grid_->projectStep(point), object.degrees));
    }
    return local;
}

/// Objects have no number before Tiled 0.11, and a careless merge can repeat one.
std::string ObjectReader::newId(const MapObject& object, const Target& target) {
    const std::uint32_t number = idAt(*object.holders.front().node, "id");
    const std::string id =
        number != 0 ? idForObjectNumber(number) : idForMapObject(target.layer->key + '/' + object.name);
    const std::size_t use = ++usesOfId_[id];
    return use == 1 ? id : idOfRepeat(id, use);
}

} // namespace zonesmith::tiled
