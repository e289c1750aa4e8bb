#include "zonesmith/maps/likenesses.h"

#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/predicates.h"
#include "zonesmith/maps/matching.h"
#include "zonesmith/maps/roles.h"

namespace zonesmith {
namespace {

bool isThingAt(const MapThing& thing, Vec2 point, double reach) {
    const Shape& shape = thing.zone.shape;
    if (thing.form == ObjectForm::Point || !boundsOf(shape).grown(reach).contains(point)) {
        return false;
    }
    return thing.form == ObjectForm::Line
               ? std::ranges::adjacent_find(shape.outline,
                                            [&](Vec2 from, Vec2 to) {
                                                return distance(nearestOn({from, to}, point), point) <= reach;
                                            }) != shape.outline.end()
               : contains(shape, point);
}

template <class Rule> void offer(std::vector<Rule>& rules, Rule rule) {
    if (std::ranges::count(rules, rule) == 0) {
        rules.push_back(std::move(rule));
    }
}

void offerForTile(const MapRules& rules, const TileLayer& layer, const Tile& tile, std::vector<TileRule>& offers) {
    const TileRule* present = ruleFor(rules, layer, tile);
    const auto add = [&](TileRule rule) {
        rule.terrain = present ? present->terrain : std::nullopt;
        offer(offers, std::move(rule));
    };
    const std::optional<std::string> onLayer = patternFor(layer.name);
    const bool keepsShapes = !tile.collision.empty();
    if (!tile.type.empty()) {
        add({.match = {.layer = layer.isIntGrid ? onLayer : std::nullopt, .type = patternFor(tile.type)},
             .byShapes = keepsShapes});
    }
    if (!layer.isIntGrid || tile.type.empty()) {
        add({.match = layer.isIntGrid ? Match{.layer = onLayer} : Match{.name = patternFor(tile.tileset)},
             .ids = std::pair(tile.id, tile.id),
             .byShapes = keepsShapes});
    }
    constexpr std::size_t mostProperties = 3;
    for (std::size_t offered = 0; const auto& [name, value] : tile.properties) {
        if (!value.as<Object>() && !value.as<Array>() && offered++ < mostProperties) {
            add({.match = {.property = patternFor(name),
                           .value = value.as<std::string>() ? patternFor(value.text()) : value}});
        }
    }
    if (keepsShapes) {
        add({.byShapes = true});
    }
    add({.match = {.layer = onLayer}});
}

} // namespace

Likenesses likenessesAt(const Map& map, const MapRules& rules, Vec2 point, double reach, int floor) {
    Likenesses found;
    for (const MapLayer& layer : map.layers) {
        const auto isHere = [&](const MapThing& thing) { return isThingAt(thing, point, reach); };
        if (!isOnFloor(map, layer.floor, floor) || std::ranges::none_of(layer.things, isHere)) {
            continue;
        }
        for (const ThingGroup& group : groupsOf(layer)) {
            const auto thing = std::ranges::find_if(group.things, [&](const MapThing* one) { return isHere(*one); });
            if (thing != group.things.end()) {
                ObjectRule rule = group.rule;
                rule.role = roleOf(rules, layer, **thing);
                offer(found.objects, rule);
                offer(found.objects, ObjectRule{.match = {.layer = rule.match.layer}, .role = rule.role});
            }
        }
    }
    for (const TileLayer& layer : map.tileLayers) {
        if (const Tile* tile = isOnFloor(map, layer.floor, floor) ? layer.tileAt(point) : nullptr) {
            offerForTile(rules, layer, *tile, found.tiles);
        }
    }
    return found;
}

} // namespace zonesmith
