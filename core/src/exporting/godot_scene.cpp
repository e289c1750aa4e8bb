#include "zonesmith/exporting/godot_scene.h"

#include "godot_text.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/model/fields.h"
#include "zonesmith/model/world_shape.h"

namespace zonesmith {
namespace godot {
namespace {

std::string groupsOf(const Zone& zone) {
    Array groups{"zones"};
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

/// A float field stays a float when it is whole, since GDScript divides whole numbers differently.
std::string propertiesOf(const Settings& settings, const Zone& zone) {
    const ZoneType* type = settings.findType(zone.type);
    std::string inside;
    for (const Member& member : resolvedProperties(settings, zone)) {
        const Field* field = findField(type, member.name);
        const bool isFloat = field && field->kind == FieldKind::Float && member.value.isNumber();
        inside.append(inside.empty() ? "" : ", ").append(literal(member.name)).append(": ");
        inside += isFloat ? real(member.value.number()) : variant(member.value);
    }
    return '{' + inside + '}';
}

/// Godot 3 reads `__meta__` and Godot 4 reads `metadata/`. Each passes over the other's.
std::string metadataOf(const Settings& settings, const Zone& zone) {
    const std::array<std::pair<std::string_view, std::string>, 7> entries{{
        {"id", literal(zone.id)},
        {"name", literal(zone.name)},
        {"type", literal(zone.type)},
        {"layer", literal(zone.layer)},
        {"priority", std::to_string(zone.priority)},
        {"tags", variant(Array(zone.tags.begin(), zone.tags.end()))},
        {"properties", propertiesOf(settings, zone)},
    }};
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
        nodes_ += "\n[node name=" + name + R"( type="Area2D" parent="." groups=)" + groupsOf(zone) + "]\n";
        nodes_ += "position = Vector2( " + pairOf(position) + " )\n" + metadataOf(settings, zone);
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

    [[nodiscard]] std::string text() const {
        return "[gd_scene load_steps=" + std::to_string(shapeCount_ + 1) + " format=2]\n" + shapes_ +
               "\n[node name=\"Zones\" type=\"Node2D\"]\n" + nodes_;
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
    return scene.text();
}

} // namespace zonesmith
