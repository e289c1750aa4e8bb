#include "object_layer.h"

#include "attributes.h"
#include "object_shapes.h"
#include "zonesmith/base/json.h"
#include "zonesmith/base/limits.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/model/map_facts.h"

#include <tuple>

namespace zonesmith::tiled {
namespace {

double alignmentNamed(const std::string& name) {
    if (name == "center") {
        return 0.5;
    }
    return name == "right" || name == "bottom" ? 1 : 0;
}

/// Some games keep a tile's class in a property.
std::string classInProperties(const Object& properties) {
    for (const std::string_view name : {"class", "cls", "type"}) {
        if (const Value* value = properties.find(name); value && !value->text().empty()) {
            return value->text();
        }
    }
    return {};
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

ObjectReader::ObjectReader(LinkedFiles& files, const Grid& grid, const Tilesets& tilesets, Properties& properties)
    : files_(&files), grid_(&grid), tilesets_(&tilesets), templates_(files, tilesets, grid.tileSize()),
      properties_(&properties) {}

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
        addTile(object, target);
    } else if (object.marker == "text") {
        ++counts["text object"];
        addText(object, target);
    } else if (object.marker == "polygon" || object.marker == "polyline") {
        readPoints(object, target);
    } else if (object.marker == "point" || object.size == Vec2{}) {
        addPoint(object, {}, target);
    } else {
        readBox(object, target);
    }
}

void ObjectReader::readPoints(const MapObject& object, Target& target) {
    Ring points = pointsOf(*object.shape);
    const bool isPolygon = object.marker == "polygon";
    const bool returns = points.size() > 3 && points.front() == points.back();
    if (points.size() < 2) {
        addPoint(object, points.empty() ? Vec2{} : points.front(), target);
    } else if (returns || (isPolygon && points.size() > 2 && points.front() != points.back())) {
        points.resize(points.size() - (returns ? 1 : 0));
        addArea(object, isPolygon ? "polygon" : "closed polyline",
                Shape::polygon(placed(object, std::move(points), target)), target);
    } else {
        addLine(object, isPolygon ? "flat shape" : "open polyline", std::move(points), target);
    }
}

void ObjectReader::readBox(const MapObject& object, Target& target) {
    const Vec2 size = object.size;
    const Box box = Box::spanning({}, size);
    if (size.x == 0 || size.y == 0) {
        addLine(object, "flat shape", {{}, size}, target);
    } else if (object.marker.empty()) {
        const Ring corners = placed(object, boxOutlineOf(object), target);
        const bool upright = grid_->keepsShapes() && std::fmod(object.degrees, 360) == 0;
        addArea(object, "rectangle", upright ? Shape::rect(boundsOf(corners)) : Shape::polygon(corners), target);
    } else if (box.width() == box.height() && grid_->keepsShapes()) {
        const Shape circle = Shape::circle(placed(object, {box.center()}, target).front(), box.width() / 2);
        std::ignore = checkedPoint(boundsOf(circle).min);
        std::ignore = checkedPoint(boundsOf(circle).max);
        addArea(object, "circle", circle, target);
    } else {
        addArea(object, std::string(object.marker), Shape::polygon(placed(object, boxOutlineOf(object), target)),
                target);
    }
}

MapThing& ObjectReader::addThing(const MapObject& object, MapThing thing, Target& target) {
    ++target.layer->counts[thing.kind];
    Zone& zone = thing.zone;
    zone.id = newId(object, thing.form, target);
    zone.name = object.name;
    thing.visible = object.visible;
    const Value& node = *object.holders.front().node;
    if (const std::uint32_t number = idAt(node, "id"); number != 0) {
        zone.origin.append(std::string(sourceIdKey), std::to_string(number));
    }
    if (thing.form == ObjectForm::Area) {
        properties_->apply(zone, object.holders);
    } else {
        files_->tolerate(placeOfObject(node, *target.layer), [&] {
            files_->edition() == Edition::First ? properties_->describe(zone, object.holders)
                                                : properties_->apply(zone, object.holders);
        });
    }
    return target.layer->things.emplace_back(std::move(thing));
}

void ObjectReader::addArea(const MapObject& object, std::string kind, Shape shape, Target& target) {
    const Vec2 center = boundsOf(shape).center();
    addThing(object, {.zone = {.shape = std::move(shape)}, .kind = std::move(kind), .at = center}, target);
}

void ObjectReader::addLine(const MapObject& object, std::string kind, Ring local, Target& target) {
    const Ring points = placed(object, std::move(local), target);
    if (object.visible) {
        target.picture->lines.push_back(points);
    }
    addThing(object,
             {.zone = {.shape = Shape::polygon(points)},
              .form = ObjectForm::Line,
              .kind = std::move(kind),
              .usualRole = Role::Path,
              .at = points.front(),
              .isDrawn = true},
             target);
}

void ObjectReader::addPoint(const MapObject& object, Vec2 local, Target& target) {
    const Vec2 at = placed(object, {local}, target).front();
    Zone& zone = addThing(object,
                          {.zone = {.shape = Shape::circle(at, 0)},
                           .form = ObjectForm::Point,
                           .kind = "point",
                           .usualRole = Role::Marker,
                           .at = at},
                          target)
                     .zone;
    for (const PropertyHolder& holder : object.holders) {
        zone.name = zone.name.empty() ? classOf(*holder.node) : zone.name;
    }
}

/// Tiled stands it on its anchor, and turns it about that.
Cutout ObjectReader::cutoutOf(const MapObject& object, const TileLook& look, Vec2 origin) const {
    const Vec2 size{object.size.x == 0 ? look.size().x : object.size.x,
                    object.size.y == 0 ? look.size().y : object.size.y};
    const Vec2 usual{grid_->orientation() == Orientation::Isometric ? 0.5 : 0, 1};
    const Vec2 anchor = object.gid == 0 ? Vec2{} : look.anchor.value_or(usual);
    Cutout cutout = look.cutoutIn(size, object.gid);
    cutout.origin = origin + turned(cutout.origin - Vec2{anchor.x * size.x, anchor.y * size.y}, object.degrees);
    cutout.across = turned(cutout.across, object.degrees);
    cutout.down = turned(cutout.down, object.degrees);
    cutout.opacity = object.opacity;
    return cutout;
}

void ObjectReader::addTile(const MapObject& object, Target& target) {
    const Vec2 origin = checkedPoint(target.offset + grid_->project(object.at));
    if (object.visible) {
        const auto known = object.tilesets ? object.tilesets->lookOf(object.gid) : std::nullopt;
        const TileLook look = known ? *known : tilesets_->placeholderLook(files_->placeholder());
        target.cutoutsByHeight.emplace_back(origin.y, cutoutOf(object, look, origin));
    }
    if (object.gid == 0) {
        ++target.layer->counts["unresolved template instance"];
    } else {
        addSprite(object, origin, target);
    }
}

void ObjectReader::addSprite(MapObject object, Vec2 origin, Target& target) {
    const std::optional<TileEntry> tile = object.tilesets->entryOf(object.gid);
    if (tile && tile->node) {
        object.holders.push_back({tile->node, tile->file});
    }
    const Cutout cutout = cutoutOf(object, tile ? tile->look : tilesets_->placeholderLook(0), origin);
    const Vec2 start = cutout.origin;
    const Ring corners{start, start + cutout.across, start + cutout.across + cutout.down, start + cutout.down};
    const Box box = boundsOf(corners);
    if (!Box::around({}, maxCoordinate).contains(box)) {
        ++target.layer->counts["tile object"];
        return;
    }
    const bool upright = std::fmod(object.degrees, 90) == 0;
    MapThing& thing = addThing(object,
                               {.zone = {.shape = upright ? Shape::rect(box) : Shape::polygon(corners)},
                                .form = ObjectForm::Sprite,
                                .kind = "tile object",
                                .usualRole = Role::Backdrop,
                                .at = box.center(),
                                .isDrawn = true},
                               target);
    if (thing.zone.type.empty()) {
        thing.zone.type = classInProperties(thing.zone.properties);
    }
    const Value& node = *object.holders.front().node;
    if (tile) {
        files_->tolerate(placeOfObject(node, *target.layer), [&] { thing.collision = collisionOf(*tile, cutout); });
    } else if (files_->lacksTileset() && idAt(node, "id") != 0) {
        // Its class and size may be the tile's, so what an earlier import made of it must wait.
        target.layer->lackingTiles.push_back(thing.zone.id);
    }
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
std::string ObjectReader::newId(const MapObject& object, ObjectForm form, const Target& target) {
    // Sprites and lines are counted apart, since 0.1 gave them no ids.
    const bool isApart = form == ObjectForm::Sprite || form == ObjectForm::Line;
    const std::uint32_t number = idAt(*object.holders.front().node, "id");
    const std::string id = number != 0 ? idForObjectNumber(number)
                                       : idForMapObject(target.layer->key + (isApart ? "//" : "/") + object.name);
    const std::size_t use = ++usesOfId_[isApart ? '/' + id : id];
    return use == 1 ? id : idOfRepeat(id, use);
}

} // namespace zonesmith::tiled
