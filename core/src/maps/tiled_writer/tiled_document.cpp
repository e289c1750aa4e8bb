#include "tiled_document.h"

#include "zonesmith/base/json.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/model/fields.h"
#include "zonesmith/model/items.h"
#include "zonesmith/model/logic.h"
#include "zonesmith/model/map_facts.h"
#include "zonesmith/model/markers.h"
#include "zonesmith/model/property_kinds.h"

#include <set>

namespace zonesmith {
namespace {

Object objectWith(std::initializer_list<Member> members) {
    Object object;
    for (const Member& member : members) {
        object.append(member.name, member.value);
    }
    return object;
}

/// Tiled's word for the type of a property that has only its value to go by.
std::string tiledTypeOf(const Value& value) {
    if (value.isNumber()) {
        return value.as<double>() ? "float" : "int";
    }
    if (value.as<Object>()) {
        return "class";
    }
    return value.as<bool>() ? "bool" : "string";
}

/// What Tiled has no type for becomes JSON text: lists before 1.12, and whole numbers past 32 bits.
Value storableInTiled(const Value& value) {
    if (const auto* members = value.as<Object>()) {
        Object stored;
        for (const Member& member : *members) {
            if (!member.value.isNull()) {
                stored.append(member.name, storableInTiled(member.value));
            }
        }
        return stored;
    }
    const bool isLong = tiledTypeOf(value) == "int" && (value.number() < std::numeric_limits<std::int32_t>::min() ||
                                                        value.number() > std::numeric_limits<std::int32_t>::max());
    return isLong || value.as<Array>() ? Value(toJson(value)) : value;
}

void addUnlessSet(Object& properties, std::string_view name, Value value) {
    if (!properties.find(name)) {
        properties.append(std::string(name), std::move(value));
    }
}

/// A game that loads the map sees only properties, so the zone's other keys join them.
Object propertiesForTiled(const Settings& settings, const Zone& zone) {
    Object properties = resolvedProperties(settings, zone);
    if (zone.priority != 0) {
        addUnlessSet(properties, "priority", zone.priority);
    }
    if (!zone.tags.empty()) {
        std::string joined;
        for (const std::string& tag : zone.tags) {
            joined += (joined.empty() ? "" : ",") + tag;
        }
        addUnlessSet(properties, "tags", joined);
    }
    if (zone.terrain) {
        addUnlessSet(properties, "terrain", std::string(nameOf(*zone.terrain)));
    }
    if (const std::optional<Door>& door = zone.door) {
        addUnlessSet(properties, "doorLevel", door->level);
        addUnlessSet(properties, "doorPlace", door->place);
        if (door->at) {
            addUnlessSet(properties, "doorX", door->at->x);
            addUnlessSet(properties, "doorY", door->at->y);
        }
    }
    if (const Object logic = resolvedLogic(settings, zone); !logic.empty()) {
        addUnlessSet(properties, "logic", toJson(logic));
    }
    if (const int floor = floorOfLayer(settings, zone.layer); floor != 0) {
        addUnlessSet(properties, "floor", floor);
    }
    if (const std::string_view source = sourceIdOf(zone.origin); !source.empty()) {
        addUnlessSet(properties, sourceIdKey, std::string(source));
    }
    return properties;
}

/// The zone's own, and for the other properties those of the fields that their values fit.
Object kindsForTiled(const Settings& settings, const Zone& zone, const Object& properties) {
    const ZoneType* type = settings.findType(zone.type);
    Object kinds;
    for (const Member& member : properties) {
        const Value* own = zone.properties.find(member.name) ? zone.kinds.find(member.name) : nullptr;
        if (own) {
            kinds.append(member.name, *own);
        } else if (const Field* field = findField(type, member.name); field && fits(member.value, *field)) {
            kinds.append(member.name, std::string(fieldKindNames[static_cast<std::size_t>(field->kind)]));
        }
    }
    return kinds;
}

/// Tiled has no place for LDtk's levels, so theirs are a group of the map's.
MapFact factOfWholeMap(const MapFacts& facts) {
    Object rooms;
    for (const MapFact& room : facts.levels) {
        if (!room.properties.empty()) {
            addUnlessSet(rooms, room.name, room.properties);
        }
    }
    MapFact whole = facts.map;
    if (!rooms.empty()) {
        addUnlessSet(whole.properties, "rooms", std::move(rooms));
    }
    return whole;
}

Object tiledBox(const Box& box) {
    return objectWith({{"x", box.min.x}, {"y", box.min.y}, {"width", box.width()}, {"height", box.height()}});
}

Object tiledPolygon(const Ring& ring) {
    // Tiled's habit is to measure from the first vertex, which we follow unless that would round one.
    const bool exact = std::ranges::all_of(ring, [&](Vec2 vertex) { return ring[0] + (vertex - ring[0]) == vertex; });
    const Vec2 origin = exact ? ring[0] : Vec2{};
    Array points;
    points.reserve(ring.size());
    for (const Vec2 vertex : ring) {
        points.emplace_back(objectWith({{"x", vertex.x - origin.x}, {"y", vertex.y - origin.y}}));
    }
    Object polygon = tiledBox({origin, origin});
    polygon.append("polygon", std::move(points));
    return polygon;
}

std::vector<Object> tiledShapesOf(const Shape& shape, bool inParts) {
    if (shape.kind == ShapeKind::Rect) {
        return {tiledBox(boundsOf(shape))};
    }
    if (shape.kind == ShapeKind::Circle) {
        return {objectWith({{"x", shape.center.x - shape.radius},
                            {"y", shape.center.y - shape.radius},
                            {"width", 2 * shape.radius},
                            {"height", 2 * shape.radius},
                            {"ellipse", true}})};
    }
    std::vector<Object> shapes;
    for (const Ring& ring : inParts || !shape.holes.empty() ? convexParts(shape) : std::vector<Ring>{shape.outline}) {
        shapes.push_back(tiledPolygon(ring));
    }
    return shapes;
}

class TiledDocument {
public:
    TiledDocument(const Level& level, bool inParts, TiledSyntax syntax)
        : level_(level), syntax_(syntax), entries_(level.zones.slotCount()), markerIds_(level.probes.slotCount()) {
        level.zones.forEach([&](Slot slot, const Zone& zone) {
            entries_[slot] = {nextId_, tiledShapesOf(zone.shape, inParts)};
            nextId_ += std::ssize(entries_[slot].shapes);
            itemsByLayer_[zone.layer].push_back(refTo(slot, zone));
            extent_.include(boundsOf(zone.shape));
        });
        forEachMarker(level, [&](Slot slot, const Probe& marker) {
            markerIds_[slot] = nextId_++;
            itemsByLayer_[marker.layer].push_back(refTo(slot, marker));
            extent_.include(marker.at);
        });
    }

    [[nodiscard]] Object map() const {
        constexpr int tileSide = 16;
        const auto tilesTo = [](double edge) { return std::clamp(std::ceil(edge / tileSide), 1.0, 65535.0); };
        Array layers;
        const MapFacts facts = level_.settings.map ? level_.settings.map->seen.facts : MapFacts();
        // Such as a tile layer: it comes empty, for its properties.
        for (const MapFact& fact : facts.layers) {
            if (fact.key.empty()) {
                layers.emplace_back(layer(fact.name, std::ssize(layers) + 1, &fact, {}));
            }
        }
        for (const std::string& name : layersFromBottom()) {
            layers.emplace_back(
                layer(name, std::ssize(layers) + 1, factOfLayer(level_.settings, name), objectsOn(name)));
        }
        Object map = objectWith({{"type", "map"},
                                 {"version", "1.8"},
                                 {"orientation", "orthogonal"},
                                 {"renderorder", "right-down"},
                                 {"width", tilesTo(extent_.max.x)},
                                 {"height", tilesTo(extent_.max.y)},
                                 {"tilewidth", tileSide},
                                 {"tileheight", tileSide},
                                 {"infinite", false},
                                 {"nextlayerid", std::int64_t{std::ssize(layers) + 1}},
                                 {"nextobjectid", nextId_},
                                 {"tilesets", Array{}}});
        addFact(map, factOfWholeMap(facts));
        map.append("layers", std::move(layers));
        return map;
    }

private:
    struct Entry {
        std::int64_t firstId = 0;
        std::vector<Object> shapes;
    };

    [[nodiscard]] std::vector<std::string> layersFromBottom() const {
        std::vector<std::string> names;
        for (const auto& [name, items] : itemsByLayer_) {
            if (!level_.settings.findLayer(name)) {
                names.push_back(name);
            }
        }
        std::set<std::string> seen;
        for (auto listed = level_.settings.layers.rbegin(); listed != level_.settings.layers.rend(); ++listed) {
            if (seen.insert(listed->name).second) {
                names.push_back(listed->name);
            }
        }
        return names;
    }

    [[nodiscard]] Array objectsOn(const std::string& name) const {
        Array objects;
        const auto items = itemsByLayer_.find(name);
        for (const auto [isMarker, slot] :
             items == itemsByLayer_.end() ? std::span<const ItemRef>() : std::span(items->second)) {
            if (isMarker) {
                const Probe& marker = level_.probes[slot];
                Object point = tiledBox({marker.at, marker.at});
                point.append("point", true);
                addObjects(objects, asZone(marker), {markerIds_[slot], {std::move(point)}});
            } else {
                reportProgress(slot, level_.zones.slotCount());
                addObjects(objects, level_.zones[slot], entries_[slot]);
            }
        }
        return objects;
    }

    void addFact(Object& holder, MapFact fact) const {
        if (!fact.type.empty()) {
            holder.append("class", fact.type);
        }
        if (fact.floor != 0) {
            addUnlessSet(fact.properties, "floor", fact.floor);
        }
        if (Array properties = propertyList(fact.properties, {}); !properties.empty()) {
            holder.append("properties", std::move(properties));
        }
    }

    [[nodiscard]] Object layer(const std::string& name, std::int64_t id, const MapFact* fact, Array objects) const {
        Object layer = objectWith({{"type", "objectgroup"},
                                   {"id", id},
                                   {"name", name.empty() ? "Zones" : name},
                                   {"x", 0},
                                   {"y", 0},
                                   {"opacity", 1},
                                   {"visible", level_.settings.isVisible(name)},
                                   {"draworder", "topdown"}});
        if (fact) {
            addFact(layer, *fact);
        }
        layer.append("objects", std::move(objects));
        return layer;
    }

    void addObjects(Array& objects, const Zone& zone, const Entry& entry) const {
        const Object values = propertiesForTiled(level_.settings, zone);
        const Array properties = propertyList(values, kindsForTiled(level_.settings, zone, values));
        std::int64_t id = entry.firstId;
        for (const Object& shape : entry.shapes) {
            Object object = objectWith(
                {{"id", id++}, {"name", zone.name}, {"type", zone.type}, {"rotation", 0}, {"visible", true}});
            for (const Member& member : shape) {
                object.append(member.name, member.value);
            }
            if (!properties.empty()) {
                object.append("properties", properties);
            }
            objects.emplace_back(std::move(object));
        }
    }

    [[nodiscard]] Array propertyList(const Object& values, const Value& kinds) const {
        Array properties;
        for (const Member& member : values) {
            if (!member.value.isNull()) {
                properties.emplace_back(property(member, kinds[member.name]));
            }
        }
        return properties;
    }

    /// 0 is Tiled's id for no object.
    [[nodiscard]] std::int64_t objectIdOf(const std::string& id) const {
        const std::optional<ItemRef> item = findItem(level_, id);
        if (!item) {
            return 0;
        }
        return item->isMarker ? markerIds_[item->slot] : entries_[item->slot].firstId;
    }

    [[nodiscard]] Object property(const Member& member, const Value& kinds) const {
        Value value = storableInTiled(member.value);
        std::string type = tiledTypeOf(value);
        const FieldKind named = kindNamed(kinds).value_or(FieldKind::Text);
        const FieldKind kind = canBe(member.value, named) ? named : FieldKind::Text;
        if (member.value.as<Object>() && syntax_ == TiledSyntax::Xml) {
            value = propertyList(member.value.members(), kinds);
        } else if (kind == FieldKind::ZoneReference) {
            type = "object";
            value = objectIdOf(member.value.text());
        } else if (kind == FieldKind::Float && member.value.isNumber()) {
            type = "float";
            value = member.value.number();
        } else if (kind == FieldKind::Color) {
            type = "color";
        } else if (kind == FieldKind::File) {
            type = "file";
        }
        return objectWith({{"name", member.name}, {"type", type}, {"value", value}});
    }

    const Level& level_;
    TiledSyntax syntax_;
    std::vector<Entry> entries_;          ///< By the zone's slot.
    std::vector<std::int64_t> markerIds_; ///< By the probe's.
    std::map<std::string, std::vector<ItemRef>> itemsByLayer_;
    std::int64_t nextId_ = 1;
    Box extent_;
};

} // namespace

Object tiledDocumentOf(const Level& level, bool inParts, TiledSyntax syntax) {
    return TiledDocument(level, inParts, syntax).map();
}

} // namespace zonesmith
