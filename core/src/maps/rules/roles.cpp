#include "zonesmith/maps/roles.h"

#include "zonesmith/base/progress.h"
#include "zonesmith/maps/matching.h"
#include "zonesmith/model/markers.h"

#include <unordered_set>

namespace zonesmith {
namespace {

std::vector<Vec2> pathOf(const MapThing& thing) {
    const Shape& shape = thing.zone.shape;
    std::vector<Vec2> points = shape.outline;
    if (shape.kind == ShapeKind::Circle) {
        points = roundedBox(Vec2{2, 2} * shape.radius, Vec2{1, 1} * shape.radius);
        for (Vec2& point : points) {
            point = point + shape.center - Vec2{1, 1} * shape.radius;
        }
    }
    if (thing.form != ObjectForm::Line && !points.empty()) {
        points.push_back(points.front());
    }
    return points;
}

Probe markerOf(const MapThing& thing, Zone zone, Edition edition) {
    if (edition == Edition::First) {
        return {.id = std::move(zone.id), .name = std::move(zone.name), .at = thing.at};
    }
    Probe marker{.isMarker = true};
    takeFromZone(marker, std::move(zone));
    marker.at = thing.at;
    return marker;
}

/// An entity is no marker unasked while an area of one of its fields stands for it.
bool isStoodFor(const MapRules& rules, const MapLayer& layer, std::size_t number) {
    const MapThing& entity = layer.things[number];
    if (!entity.field.empty() || entity.usualRole != Role::Marker) {
        return false;
    }
    for (const MapThing& next : std::span(layer.things).subspan(number + 1)) {
        if (next.field.empty()) {
            break;
        }
        if (next.zone.id == entity.zone.id && roleOf(rules, layer, next) == Role::Zone) {
            return !ruleFor(rules, layer, entity);
        }
    }
    return false;
}

bool isTaken(Role role) { return role == Role::Zone || role == Role::Marker; }

} // namespace

bool canBe(ObjectForm form, Role role) {
    switch (form) {
    case ObjectForm::Point: return role == Role::Marker || role == Role::Backdrop;
    case ObjectForm::Line: return role != Role::Zone;
    case ObjectForm::Sprite: return role != Role::Path;
    case ObjectForm::Area:
    case ObjectForm::Loop: break;
    }
    return true;
}

Role roleOf(const MapRules& rules, const MapLayer& layer, const MapThing& thing) {
    const ObjectRule* rule = ruleFor(rules, layer, thing);
    if (rule && canBe(thing.form, rule->role)) {
        return rule->role;
    }
    return rule && terrainOf(rule->role) ? Role::Backdrop : thing.usualRole;
}

Role outcomeOf(const MapRules& rules, const MapLayer& layer, const MapThing& thing) {
    const auto number = static_cast<std::size_t>(&thing - layer.things.data());
    return isStoodFor(rules, layer, number) ? Role::Backdrop : roleOf(rules, layer, thing);
}

void sortThings(Map& map, const MapRules& rules) {
    // What is taken only by a rule never costs another object its id.
    std::unordered_set<std::string> ids;
    for (const MapLayer& layer : rules.objects.empty() ? std::span<MapLayer>() : map.layers) {
        for (const MapThing& thing : layer.things) {
            if (isTaken(thing.usualRole)) {
                ids.insert(thing.zone.id);
            }
        }
    }
    for (MapLayer& layer : map.layers) {
        if (layer.things.empty()) {
            continue;
        }
        layer.zones.clear();
        layer.probes.clear();
        layer.paths.clear();
        std::string lastId;
        for (const MapThing& thing : layer.things) {
            stopIfCancelled();
            const Role role = outcomeOf(rules, layer, thing);
            if (role == Role::Path) {
                const bool lacksField = !thing.field.empty() && !thing.zone.name.ends_with(' ' + thing.field);
                layer.paths.push_back({thing.zone.name + (lacksField ? ' ' + thing.field : ""), pathOf(thing)});
            }
            if (!isTaken(role)) {
                continue;
            }
            Zone zone = thing.zone;
            zone.layer = layer.name;
            if (std::exchange(lastId, zone.id) == zone.id && !thing.field.empty()) {
                zone.id = idForMapObject(zone.id + '/' + thing.field);
                zone.name += ' ' + thing.field;
            }
            for (std::size_t use = 2; !isTaken(thing.usualRole) && !ids.insert(zone.id).second; ++use) {
                zone.id = idOfRepeat(thing.zone.id, use);
            }
            if (role == Role::Zone) {
                layer.zones.push_back(std::move(zone));
            } else {
                layer.probes.push_back(markerOf(thing, std::move(zone), map.edition));
            }
        }
    }
}

void drawPaths(Map& map, const MapRules& rules) {
    PictureLayer picture;
    for (const MapLayer& layer : map.layers) {
        for (const MapThing& thing : layer.things) {
            if (layer.visible && thing.visible && !thing.isDrawn && roleOf(rules, layer, thing) == Role::Path) {
                picture.lines.push_back(pathOf(thing));
            }
        }
    }
    if (!picture.lines.empty()) {
        map.picture.layers.push_back(std::move(picture));
    }
}

} // namespace zonesmith
