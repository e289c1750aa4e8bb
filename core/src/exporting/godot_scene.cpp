#include "zonesmith/exporting/godot_scene.h"

#include "godot_text.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/model/fields.h"
#include "zonesmith/model/items.h"
#include "zonesmith/model/logic.h"
#include "zonesmith/model/map_facts.h"
#include "zonesmith/model/markers.h"
#include "zonesmith/model/project.h"
#include "zonesmith/model/world_shape.h"

#include <optional>
#include <unordered_map>

namespace zonesmith {
namespace godot {
namespace {

/// Keys, and their values as the scene spells them.
using Metadata = std::vector<std::pair<std::string_view, std::string>>;

std::string groupsOf(const char* first, const Zone& zone) {
    Array groups{first};
    const auto join = [&](const std::string& group) {
        if (!group.empty() && std::ranges::find(groups, Value(group)) == groups.end()) {
            groups.emplace_back(group);
        }
    };
    join(zone.type);
    std::ranges::for_each(zone.tags, join);
    join(zone.layer.empty() ? "" : "layer:" + zone.layer);
    return variant(groups);
}

/// Of each property: the zone's own, or else its field's.
Value kindsOf(const Settings& settings, const Zone& zone, const Object& properties) {
    Object kinds;
    for (const Member& member : properties) {
        const Value* own = zone.properties.find(member.name) ? zone.kinds.find(member.name) : nullptr;
        const std::optional<FieldKind> kind = own ? std::nullopt : kindOf(settings, zone, member.name);
        if (own) {
            kinds.append(member.name, *own);
        } else if (kind && (kind != FieldKind::Float || member.value.isNumber())) {
            kinds.append(member.name, std::string(fieldKindNames[static_cast<std::size_t>(*kind)]));
        }
    }
    return kinds;
}

/// A float stays one when it is whole, since GDScript divides whole numbers differently.
std::string propertiesOf(const Settings& settings, const Zone& zone, Colors colors) {
    const Value properties = resolvedProperties(settings, zone);
    return variant(properties, kindsOf(settings, zone, properties.members()), colors);
}

Object doorForGodot(const Door& door, const ExportOptions& options) {
    Object members = door.unknown;
    members.set("level", door.level);
    members.set("place", door.place);
    if (door.at) {
        const Vec2 at = inWorldUnits(*door.at, options);
        members.set("at", Array{at.x, at.y});
    }
    return members;
}

/// A marker has no priority.
Metadata metadataOf(const Settings& settings, const Zone& zone, const ExportOptions& options, bool isMarker,
                    Colors colors) {
    Metadata entries{{"id", literal(zone.id)},
                     {"name", literal(zone.name)},
                     {"type", literal(zone.type)},
                     {"layer", literal(zone.layer)}};
    if (!isMarker) {
        entries.emplace_back("priority", std::to_string(zone.priority));
    }
    entries.emplace_back("tags", variant(Array(zone.tags.begin(), zone.tags.end())));
    entries.emplace_back("properties", propertiesOf(settings, zone, colors));
    if (zone.terrain) {
        entries.emplace_back("terrain", literal(nameOf(*zone.terrain)));
    }
    if (zone.door) {
        entries.emplace_back("door", variant(doorForGodot(*zone.door, options)));
    }
    if (const Object logic = isMarker ? Object() : resolvedLogic(settings, zone); !logic.empty()) {
        entries.emplace_back("logic", variant(logic));
    }
    if (const int floor = floorOfLayer(settings, zone.layer); floor != 0) {
        entries.emplace_back("floor", std::to_string(floor));
    }
    if (const std::string_view source = sourceIdOf(zone.origin); !source.empty()) {
        entries.emplace_back(sourceIdKey, literal(source));
    }
    return entries;
}

Object entryOf(const MapFact& fact, const std::string& name) {
    Object entry;
    entry.append("name", name);
    entry.append("type", fact.type);
    entry.append("floor", fact.floor);
    entry.append("properties", fact.properties);
    return entry;
}

/// What the map says of itself, under the game file's keys.
Metadata metadataOf(const MapMemory& seen) {
    Metadata entries;
    if (!seen.facts.map.type.empty()) {
        entries.emplace_back("type", literal(seen.facts.map.type));
    }
    if (!seen.facts.map.properties.empty()) {
        entries.emplace_back("properties", variant(seen.facts.map.properties));
    }
    Array layers;
    for (const MapFact& fact : seen.facts.layers) {
        const auto source = std::ranges::find(seen.layers, fact.key, &SeenLayer::key);
        layers.emplace_back(entryOf(fact, source == seen.layers.end() ? fact.name : source->into));
    }
    if (!layers.empty()) {
        entries.emplace_back("layers", variant(layers));
    }
    Array rooms;
    for (const MapFact& fact : seen.facts.levels) {
        Object room = entryOf(fact, fact.name);
        room.append(std::string(sourceIdKey), fact.key);
        rooms.emplace_back(std::move(room));
    }
    if (!rooms.empty()) {
        entries.emplace_back("rooms", variant(rooms));
    }
    return entries;
}

/// Godot 3 reads `__meta__` and Godot 4 reads `metadata/`. Each passes over the other's.
std::string linesOf(const Metadata& entries, bool isForGodot4) {
    if (entries.empty()) {
        return {};
    }
    std::string older;
    std::string newer;
    for (const auto& [key, text] : entries) {
        older.append(older.empty() ? "" : ", ").append(literal(key)).append(": ").append(text);
        newer.append("metadata/").append(key).append(" = ").append(text).append("\n");
    }
    return isForGodot4 ? newer : "__meta__ = {" + older + "}\n" + newer;
}

std::string pairOf(Vec2 point) { return coordinate(point.x) + ", " + coordinate(point.y); }

/// The ways from any node of a scene to the others.
class NodePaths {
public:
    void add(const std::string& id, const std::string& name, const std::string& node) {
        byId_.try_emplace(id, node);
        byName_.try_emplace(name, node);
    }

    /// By id, or else by name. An empty path for what the scene lacks.
    [[nodiscard]] std::string toPlace(const std::string& place) const {
        return pathIn(byId_.contains(place) ? byId_ : byName_, place);
    }

    /// The references within a value, in its shape. Empty if it has none.
    [[nodiscard]] std::string within(const Value& value, const Value& kinds) const {
        if (const auto* id = value.as<std::string>()) {
            return kinds.text() == "zone" ? pathIn(byId_, *id) : "";
        }
        std::string inside;
        for (const Value& item : value.items()) {
            if (const std::string path = within(item, kinds); !path.empty()) {
                inside.append(inside.empty() ? "" : ", ").append(path);
            }
        }
        for (const Member& member : value.members()) {
            if (const std::string path = within(member.value, kinds[member.name]); !path.empty()) {
                inside.append(inside.empty() ? "" : ", ").append(literal(member.name)).append(": ").append(path);
            }
        }
        if (inside.empty()) {
            return {};
        }
        return value.as<Array>() ? '[' + inside + ']' : '{' + inside + '}';
    }

private:
    using Nodes = std::unordered_map<std::string, std::string>;

    static std::string pathIn(const Nodes& nodes, const std::string& key) {
        const auto node = nodes.find(key);
        return "NodePath(" + literal(key.empty() || node == nodes.end() ? "" : "../" + node->second) + ')';
    }

    Nodes byId_;
    Nodes byName_;
};

/// Format 2 is Godot 3's, which Godot 4 still reads. Format 3 is Godot 4's own.
class SceneWriter {
public:
    SceneWriter(const Settings& settings, const ExportOptions& options, const SceneOptions& scene)
        : settings_(&settings), options_(options), scene_(scene), isForGodot4_(scene.godotVersion >= 4) {}

    /// Name every node before adding any, as one may refer to a later one.
    template <class Item> [[nodiscard]] std::string nameNode(const Item& item) {
        std::string node = names_.take(item.label());
        if (isForGodot4_) {
            paths_.add(item.id, item.name, node);
        }
        return node;
    }

    void addZone(const Zone& zone, const std::string& node) {
        const Shape shape = worldShapeOf(zone, options_);
        const Box bounds = boundsOf(shape);
        const Vec2 middle = shape.kind == ShapeKind::Circle ? shape.center : (bounds.min + bounds.max) / 2;
        const Vec2 position{static_cast<float>(middle.x), static_cast<float>(middle.y)};
        const std::string name = literal(node);
        nodes_ += "\n[node name=" + name + R"( type="Area2D" parent="." groups=)" + groupsOf("zones", zone) + "]\n";
        nodes_ += "position = Vector2( " + pairOf(position) + " )\n" + physicsOf(zone) + metadataLinesOf(zone, false);
        if (shape.kind == ShapeKind::Circle) {
            addShape(name, 1, "CircleShape2D", "radius = " + coordinate(shape.radius));
        }
        const std::string start = isForGodot4_ ? "points = PackedVector2Array( " : "points = PoolVector2Array( ";
        std::size_t number = 0;
        for (const Ring& part : convexParts(shape, options_.maxVertices)) {
            std::string points;
            for (const Vec2 point : part) {
                points.append(points.empty() ? start : ", ").append(pairOf(point - position));
            }
            addShape(name, ++number, "ConvexPolygonShape2D", points + " )");
        }
    }

    /// Godot 4 reads a Position2D as a Marker2D.
    void addMarker(const Probe& probe, const std::string& node) {
        const Zone marker = asZone(probe);
        nodes_ += "\n[node name=" + literal(node) + " type=" + literal(isForGodot4_ ? "Marker2D" : "Position2D") +
                  R"( parent="." groups=)" + groupsOf("markers", marker) + "]\n";
        nodes_ +=
            "position = Vector2( " + pairOf(worldPlaceOf(probe, options_)) + " )\n" + metadataLinesOf(marker, true);
    }

    [[nodiscard]] std::string text() const {
        return "[gd_scene load_steps=" + std::to_string(shapeCount_ + 1) +
               (isForGodot4_ ? " format=3]\n" : " format=2]\n") +
               (settings_->project ? "; " + std::string(exportMark) + '\n' : "") + shapes_ +
               "\n[node name=\"Zones\" type=\"Node2D\"]\n" +
               (settings_->map ? linesOf(metadataOf(settings_->map->seen), isForGodot4_) : "") + nodes_;
    }

private:
    /// Only what differs from Godot's defaults.
    [[nodiscard]] std::string physicsOf(const Zone& zone) const {
        const SceneOptions usual;
        std::string lines;
        if (scene_.collisionLayer != usual.collisionLayer) {
            lines += "collision_layer = " + std::to_string(scene_.collisionLayer) + '\n';
        }
        if (scene_.collisionMask != usual.collisionMask) {
            lines += "collision_mask = " + std::to_string(scene_.collisionMask) + '\n';
        }
        if (isForGodot4_ && zone.priority != 0) {
            lines += "priority = " + std::to_string(zone.priority) + '\n';
        }
        return lines;
    }

    [[nodiscard]] std::string metadataLinesOf(const Zone& zone, bool isMarker) const {
        Metadata entries =
            metadataOf(*settings_, zone, options_, isMarker, isForGodot4_ ? Colors::AsColors : Colors::AsText);
        if (isForGodot4_) {
            addNewerMetadata(zone, entries);
        }
        return linesOf(entries, isForGodot4_);
    }

    void addNewerMetadata(const Zone& zone, Metadata& entries) const {
        const Value properties = resolvedProperties(*settings_, zone);
        const std::string references = paths_.within(properties, kindsOf(*settings_, zone, properties.members()));
        entries.emplace_back("references", references.empty() ? "{}" : references);
        if (zone.door && zone.door->level.empty() && !zone.door->place.empty()) {
            entries.emplace_back("destination", paths_.toPlace(zone.door->place));
        }
        if (const ZoneType* type = settings_->findType(zone.type); type && isColorText(type->color)) {
            entries.emplace_back("color", color(type->color));
        }
    }

    void addShape(const std::string& parent, std::size_t number, const std::string& type, const std::string& size) {
        const std::string count = std::to_string(++shapeCount_);
        const std::string id = isForGodot4_ ? literal(count) : count;
        shapes_ += "\n[sub_resource type=\"" + type + "\" id=" + id + "]\n" + size + '\n';
        nodes_ += "\n[node name=\"Shape" + std::to_string(number) + R"(" type="CollisionShape2D" parent=)" + parent +
                  "]\nshape = SubResource( " + id + " )\n";
    }

    const Settings* settings_;
    ExportOptions options_;
    SceneOptions scene_;
    bool isForGodot4_;
    NodeNames names_;
    NodePaths paths_;
    std::size_t shapeCount_ = 0;
    std::string shapes_;
    std::string nodes_;
};

} // namespace
} // namespace godot

std::string formatGodotScene(const Level& level, const ExportOptions& options, const SceneOptions& scene) {
    checkExportable(level, options);
    std::vector<Slot> order = level.zones.usedSlots();
    sortInZoneOrder(level, order);
    godot::SceneWriter writer(level.settings, options, scene);
    std::vector<std::string> nodes;
    nodes.reserve(order.size());
    for (const Slot slot : order) {
        nodes.push_back(writer.nameNode(level.zones[slot]));
    }
    forEachMarker(level, [&](Slot, const Probe& marker) { nodes.push_back(writer.nameNode(marker)); });
    std::size_t done = 0;
    for (const Slot slot : order) {
        reportProgress(done, order.size());
        writer.addZone(level.zones[slot], nodes[done++]);
    }
    forEachMarker(level, [&](Slot, const Probe& marker) {
        stopIfCancelled();
        writer.addMarker(marker, nodes[done++]);
    });
    return writer.text();
}

} // namespace zonesmith
