#include "tiled_document.h"

#include "zonesmith/base/json.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/model/fields.h"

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

/// A game that loads the map sees only properties, so tags and priority join them.
Object propertiesForTiled(const Settings& settings, const Zone& zone) {
    Object properties = resolvedProperties(settings, zone);
    if (zone.priority != 0 && !properties.find("priority")) {
        properties.append("priority", zone.priority);
    }
    if (!zone.tags.empty() && !properties.find("tags")) {
        std::string joined;
        for (const std::string& tag : zone.tags) {
            joined += (joined.empty() ? "" : ",") + tag;
        }
        properties.append("tags", joined);
    }
    return properties;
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
    TiledDocument(const Level& level, bool inParts) : level_(level), entries_(level.zones.slotCount()) {
        level.zones.forEach([&](Slot slot, const Zone& zone) {
            entries_[slot] = {nextId_, tiledShapesOf(zone.shape, inParts)};
            nextId_ += std::ssize(entries_[slot].shapes);
            slotsByLayer_[zone.layer].push_back(slot);
            extent_.include(boundsOf(zone.shape));
        });
    }

    [[nodiscard]] Object map() const {
        constexpr int tileSide = 16;
        const auto tilesTo = [](double edge) { return std::clamp(std::ceil(edge / tileSide), 1.0, 65535.0); };
        Array layers;
        for (const std::string& name : layersFromBottom()) {
            layers.emplace_back(layer(name, std::ssize(layers) + 1));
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
        for (const auto& [name, zones] : slotsByLayer_) {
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

    [[nodiscard]] Object layer(const std::string& name, std::int64_t id) const {
        Array objects;
        if (const auto zones = slotsByLayer_.find(name); zones != slotsByLayer_.end()) {
            for (const Slot slot : zones->second) {
                reportProgress(slot, level_.zones.slotCount());
                addObjects(objects, level_.zones[slot], entries_[slot]);
            }
        }
        Object layer = objectWith({{"type", "objectgroup"},
                                   {"id", id},
                                   {"name", name.empty() ? "Zones" : name},
                                   {"x", 0},
                                   {"y", 0},
                                   {"opacity", 1},
                                   {"visible", level_.settings.isVisible(name)},
                                   {"draworder", "topdown"}});
        layer.append("objects", std::move(objects));
        return layer;
    }

    void addObjects(Array& objects, const Zone& zone, const Entry& entry) const {
        const ZoneType* type = level_.settings.findType(zone.type);
        Array properties;
        for (const Member& member : propertiesForTiled(level_.settings, zone)) {
            if (!member.value.isNull()) {
                properties.emplace_back(property(member, findField(type, member.name)));
            }
        }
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

    [[nodiscard]] Object property(const Member& member, const Field* field) const {
        Value value = storableInTiled(member.value);
        std::string type = tiledTypeOf(value);
        const FieldKind kind = field && fits(member.value, *field) ? field->kind : FieldKind::Text;
        if (kind == FieldKind::ZoneReference) {
            const auto target = level_.zones.find(value.text());
            type = "object";
            value = target ? entries_[*target].firstId : std::int64_t{0};
        } else if (kind == FieldKind::Float) {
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
    std::vector<Entry> entries_; ///< By slot.
    std::map<std::string, std::vector<Slot>> slotsByLayer_;
    std::int64_t nextId_ = 1;
    Box extent_;
};

} // namespace

Object tiledDocumentOf(const Level& level, bool inParts) { return TiledDocument(level, inParts).map(); }

std::string tiledTypeOf(const Value& value) {
    if (value.isNumber()) {
        return value.as<double>() ? "float" : "int";
    }
    if (value.as<Object>()) {
        return "class";
    }
    return value.as<bool>() ? "bool" : "string";
}

} // namespace zonesmith
