#include "zonesmith/exporting/godot_scene.h"

#include "godot_text.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/model/fields.h"
#include "zonesmith/model/items.h"
#include "zonesmith/model/map_facts.h"
#include "zonesmith/model/markers.h"
#include "zonesmith/model/project.h"
#include "zonesmith/model/world_shape.h"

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

/// A float stays one when it is whole, since GDScript divides whole numbers differently.
std::string propertiesOf(const Settings& settings, const Zone& zone) {
    const Value properties = resolvedProperties(settings, zone);
    Object kinds;
    for (const Member& member : properties.members()) {
        const Value* own = zone.properties.find(member.name) ? zone.kinds.find(member.name) : nullptr;
        if (own) {
            kinds.append(member.name, *own);
        } else if (member.value.isNumber() && kindOf(settings, zone, member.name) == FieldKind::Float) {
            kinds.append(member.name, "float");
        }
    }
    return variant(properties, std::move(kinds));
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
Metadata metadataOf(const Settings& settings, const Zone& zone, const ExportOptions& options, bool isMarker) {
    Metadata entries{{"id", literal(zone.id)},
                     {"name", literal(zone.name)},
                     {"type", literal(zone.type)},
                     {"layer", literal(zone.layer)}};
    if (!isMarker) {
        entries.emplace_back("priority", std::to_string(zone.priority));
    }
    entries.emplace_back("tags", variant(Array(zone.tags.begin(), zone.tags.end())));
    entries.emplace_back("properties", propertiesOf(settings, zone));
    if (zone.terrain) {
        entries.emplace_back("terrain", literal(nameOf(*zone.terrain)));
    }
    if (zone.door) {
        entries.emplace_back("door", variant(doorForGodot(*zone.door, options)));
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
std::string linesOf(const Metadata& entries) {
    if (entries.empty()) {
        return {};
    }
    std::string older;
    std::string newer;
    for (const auto& [key, text] : entries) {
        older.append(older.empty() ? "" : ", ").append(literal(key)).append(": ").append(text);
        newer.append("metadata/").append(key).append(" = ").append(text).append("\n");
    }
    return "__meta__ = {" + older + "}\n" + newer;
}

std::string pairOf(Vec2 point) { return coordinate(point.x) + ", " + coordinate(point.y); }

/// Format 2 is Godot 3's, which Godot 4 still reads.
class SceneWriter {
public:
    void addZone(const Settings& settings, const Zone& zone, const ExportOptions& options) {
        const Shape shape = worldShapeOf(zone, options);
        const Box bounds = boundsOf(shape);
        const Vec2 middle = shape.kind == ShapeKind::Circle ? shape.center : (bounds.min + bounds.max) / 2;
        const Vec2 position{static_cast<float>(middle.x), static_cast<float>(middle.y)};
        const std::string name = literal(names_.take(zone.label()));
        nodes_ += "\n[node name=" + name + R"( type="Area2D" parent="." groups=)" + groupsOf("zones", zone) + "]\n";
        nodes_ +=
            "position = Vector2( " + pairOf(position) + " )\n" + linesOf(metadataOf(settings, zone, options, false));
        if (shape.kind == ShapeKind::Circle) {
            addShape(name, 1, "CircleShape2D", "radius = " + coordinate(shape.radius));
        }
        std::size_t number = 0;
        for (const Ring& part : convexParts(shape, options.maxVertices)) {
            std::string points;
            for (const Vec2 point : part) {
                points.append(points.empty() ? "" : ", ").append(pairOf(point - position));
            }
            addShape(name, ++number, "ConvexPolygonShape2D", "points = PoolVector2Array( " + points + " )");
        }
    }

    /// Godot 4 reads a Position2D as a Marker2D.
    void addMarker(const Settings& settings, const Probe& probe, const ExportOptions& options) {
        const Zone marker = asZone(probe);
        nodes_ += "\n[node name=" + literal(names_.take(marker.label())) + R"( type="Position2D" parent="." groups=)" +
                  groupsOf("markers", marker) + "]\n";
        nodes_ += "position = Vector2( " + pairOf(worldPlaceOf(probe, options)) + " )\n" +
                  linesOf(metadataOf(settings, marker, options, true));
    }

    [[nodiscard]] std::string text(const Settings& settings) const {
        return "[gd_scene load_steps=" + std::to_string(shapeCount_ + 1) + " format=2]\n" +
               (settings.project ? "; " + std::string(exportMark) + '\n' : "") + shapes_ +
               "\n[node name=\"Zones\" type=\"Node2D\"]\n" +
               (settings.map ? linesOf(metadataOf(settings.map->seen)) : "") + nodes_;
    }

private:
    void addShape(const std::string& parent, std::size_t number, const std::string& type, const std::string& size) {
        const std::string id = std::to_string(++shapeCount_);
        shapes_ += "\n[sub_resource type=\"" + type + "\" id=" + id + "]\n" + size + '\n';
        nodes_ += "\n[node name=\"Shape" + std::to_string(number) + R"(" type="CollisionShape2D" parent=)" + parent +
                  "]\nshape = SubResource( " + id + " )\n";
    }

    NodeNames names_;
    std::size_t shapeCount_ = 0;
    std::string shapes_;
    std::string nodes_;
};

} // namespace
} // namespace godot

std::string formatGodotScene(const Level& level, const ExportOptions& options) {
    checkExportable(level, options);
    std::vector<Slot> order = level.zones.usedSlots();
    sortInZoneOrder(level, order);
    godot::SceneWriter scene;
    for (std::size_t done = 0; const Slot slot : order) {
        reportProgress(done++, order.size());
        scene.addZone(level.settings, level.zones[slot], options);
    }
    forEachMarker(level, [&](Slot, const Probe& marker) {
        stopIfCancelled();
        scene.addMarker(level.settings, marker, options);
    });
    return scene.text(level.settings);
}

} // namespace zonesmith
