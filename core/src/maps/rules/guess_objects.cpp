#include "guessing.h"
#include "zonesmith/geometry/convexity.h"
#include "zonesmith/maps/matching.h"
#include "zonesmith/maps/roles.h"
#include "zonesmith/maps/terrain.h"

#include <set>

namespace zonesmith::guessing {
namespace {

/// What a group's names and properties say.
struct Portrait {
    Portrait(const MapLayer& mapLayer, const ThingGroup& group)
        : form(*group.rule.form), layer(mapLayer.ownName.empty() ? mapLayer.name : mapLayer.ownName),
          own(group.rule.match.name.value_or("") + ' ' + group.rule.match.type.value_or("")) {
        std::set<std::string_view> names;
        std::size_t colliding = 0;
        for (const MapThing* thing : group.things) {
            const Zone& zone = thing->zone;
            hasClass = hasClass || !zone.type.empty();
            hasName = hasName || !zone.name.empty();
            crossesItself = crossesItself || (zone.shape.kind == ShapeKind::Polygon && layer.say(Meaning::Actor) &&
                                              judgeShape(zone.shape).verdict == Verdict::SelfIntersecting);

            for (const Member& property : zone.properties) {
                if (isSwitchedOn(property.value)) {
                    names.insert(property.name);
                }
            }
        }
        for (const std::string_view name : names) {
            const Words words(name);
            leadsElsewhere = leadsElsewhere || (words.say(Meaning::Destination) && !words.say(Meaning::Decoration) &&
                                                namesAPlace(group, name));
            if (words.say(Meaning::Collision)) {
                collides = name;
                ++colliding;
            }
        }
        hasProperties = names.size() > colliding;
    }

    /// A number called "level" is more often a rank than a destination, and a colour is no map.
    static bool namesAPlace(const ThingGroup& group, std::string_view property) {
        return std::ranges::any_of(group.things, [&](const MapThing* thing) {
            const Value* value = thing->zone.properties.find(property);
            return value && !value->text().empty() && !value->text().starts_with('#');
        });
    }

    [[nodiscard]] bool eitherSays(Meaning meaning) const { return own.say(meaning) || layer.say(meaning); }
    [[nodiscard]] bool isBare() const { return !hasClass && !hasName && !hasProperties; }

    ObjectForm form;
    Words layer;
    Words own;
    bool hasClass = false;
    bool hasName = false;
    bool hasProperties = false;
    bool leadsElsewhere = false;

    bool crossesItself = false; ///< Among actors, where it is a round that one of them walks.
    std::string collides;       ///< The name of a property that says so.
};

/// A game wants to hear of a body in the spikes, so deadly objects stay zones.
std::optional<Role> terrainRoleNamedBy(const Words& words, Evidence evidence) {
    const std::optional<TerrainKind> kind = terrainNamedBy(words, evidence);
    return kind && kind != TerrainKind::Deadly && !words.say(Meaning::Trigger) ? std::optional(roleOf(kind))
                                                                               : std::nullopt;
}

Role roleOfSprites(const Portrait& group, Role usual) {
    if (group.own.say(Meaning::Spawn)) {
        return Role::Marker;
    }
    if (group.own.say(Meaning::Trigger) || group.own.say(Meaning::Deadly)) {
        return Role::Zone;
    }
    const bool isDecoration = group.layer.say(Meaning::Decoration)
                                  ? !group.hasProperties
                                  : group.own.say(Meaning::Decoration) && !group.hasName;
    if (isDecoration && usual == Role::Backdrop) {
        return Role::Backdrop;
    }
    if (group.leadsElsewhere || group.layer.say(Meaning::Trigger) || group.layer.say(Meaning::Deadly)) {
        return Role::Zone;
    }
    return !group.isBare() || group.eitherSays(Meaning::Actor) || group.layer.say(Meaning::Spawn) ? Role::Marker
                                                                                                  : usual;
}

Role roleOfGroup(const Portrait& group, Role usual) {
    const bool isTrigger = group.own.say(Meaning::Trigger) || group.leadsElsewhere;
    switch (group.form) {
    case ObjectForm::Sprite: return roleOfSprites(group, usual);
    case ObjectForm::Loop: return Role::Path;
    case ObjectForm::Area:
        if ((group.eitherSays(Meaning::Patrol) || (group.crossesItself && !group.hasClass && !group.hasName)) &&
            !isTrigger && !group.layer.say(Meaning::Trigger)) {
            return Role::Path;
        }
        return !isTrigger && ((group.own.say(Meaning::Decoration) && (group.hasClass || !group.hasProperties)) ||
                              (group.layer.say(Meaning::Decoration) && group.isBare()))
                   ? Role::Backdrop
                   : usual;
    case ObjectForm::Point:
    case ObjectForm::Line: break;
    }
    return usual;
}

bool allHave(const MapRules& rules, const MapLayer& layer, const ThingGroup& group, Role role) {
    return std::ranges::all_of(group.things,
                               [&](const MapThing* thing) { return roleOf(rules, layer, *thing) == role; });
}

void give(MapRules& rules, const MapLayer& layer, std::span<const ThingGroup> groups, std::size_t number, Role role) {
    if (canBe(*groups[number].rule.form, role) && !allHave(rules, layer, groups[number], role)) {
        chooseRole(rules, layer, groups, number, role);
    }
}

/// The corner whose two sides are least often against other walls.
Corner openCornerOf(const ThingGroup& group, const Terrain& terrain) {
    std::array<int, 4> walled{}; // Top, right, bottom and left.
    for (const MapThing* thing : group.things) {
        const Box near = boundsOf(thing->zone.shape).grown(0.5);
        const Vec2 middle = near.center();
        const std::array<Vec2, 4> beside{
            {{middle.x, near.min.y}, {near.max.x, middle.y}, {middle.x, near.max.y}, {near.min.x, middle.y}}};
        for (std::size_t side = 0; side < beside.size(); ++side) {
            walled[side] += terrain.isAt(beside[side], TerrainKind::Solid) ? 1 : 0;
        }
    }
    if (walled[0] <= walled[2]) {
        return walled[3] <= walled[1] ? Corner::TopLeft : Corner::TopRight;
    }
    return walled[3] <= walled[1] ? Corner::BottomLeft : Corner::BottomRight;
}

std::optional<Role> terrainRoleOfLayer(const Map& map, const MapLayer& layer, std::span<const Portrait> groups,
                                       Evidence evidence) {
    const Words& words = groups.front().layer;
    const auto fact = std::ranges::find(map.facts.layers, layer.key, &MapFact::key);
    const std::optional<TerrainKind> kind =
        terrainOfLayer(words, fact == map.facts.layers.end() ? Object() : fact->properties, evidence);
    if (kind) {
        return kind == TerrainKind::Deadly || words.say(Meaning::Trigger) ? std::nullopt : std::optional(roleOf(kind));
    }
    const bool isBare = std::ranges::all_of(
        groups, [](const Portrait& one) { return one.form != ObjectForm::Sprite && !one.hasProperties; });
    const bool isFooting =
        (words.say(Meaning::Ground) || words.say(Meaning::Matter)) && !words.say(Meaning::Decoration);
    return evidence == Evidence::Likely && isFooting && isBare ? std::optional(Role::Solid) : std::nullopt;
}

/// An object may say that it is a sensor or a one-way platform, though those around it are solid.
void addExceptionsByProperty(const MapLayer& layer, MapRules& rules) {
    const MapRules before = rules;
    std::set<std::pair<std::string_view, bool>> seen;
    for (const MapThing& thing : layer.things) {
        for (const auto& [name, value] : thing.zone.properties) {
            if (!value.as<bool>() || roleOf(before, layer, thing) != Role::Solid ||
                !seen.emplace(name, value.boolean()).second) {
                continue;
            }
            const Words words(name);
            const Match match{.layer = patternFor(layer.name), .property = patternFor(name), .value = value};
            if (value.boolean() && words.say(Meaning::OneWay)) {
                addRule(rules, ObjectRule{.match = match, .role = Role::OneWay});
            } else if (value.boolean() ? words.say(Meaning::Sensor) || words.say(Meaning::Passable)
                                       : words.say(Meaning::Collision)) {
                addRule(rules, ObjectRule{.match = match, .role = Role::Zone});
            }
        }
    }
}

} // namespace

void guessObjectTerrain(const Map& map, Evidence evidence, MapRules& rules) {
    const bool hasTileWalls = std::ranges::count(rules.tiles, TerrainKind::Solid, &TileRule::terrain) > 0;
    for (const MapLayer& layer : map.layers) {
        const std::vector<ThingGroup> groups = groupsOf(layer);
        std::vector<Portrait> portraits;
        portraits.reserve(groups.size());
        for (const ThingGroup& group : groups) {
            portraits.emplace_back(layer, group);
        }
        const std::optional<Role> ofLayer =
            groups.empty() ? std::nullopt : terrainRoleOfLayer(map, layer, portraits, evidence);
        if (ofLayer) {
            addRule(rules, ObjectRule{.match = {.layer = patternFor(layer.name)}, .role = *ofLayer});
        }
        // Where a layer's walls are each called so, its zombies are no walls.
        const bool namesItsWalls =
            ofLayer && !portraits.front().layer.say(Meaning::Collision) &&
            std::ranges::any_of(portraits, [](const Portrait& one) { return one.own.say(Meaning::Wall); });
        for (std::size_t number = 0; number < groups.size(); ++number) {
            const Portrait& group = portraits[number];
            const Words& words = group.own;
            const std::optional<Role> own = words.count() <= 2 ? terrainRoleNamedBy(words, evidence) : std::nullopt;
            const bool isOther = words.say(Meaning::Trigger) || words.say(Meaning::Deadly) ||
                                 words.say(Meaning::Spawn) || group.leadsElsewhere ||
                                 (namesItsWalls && (group.hasName || group.hasClass) && !words.say(Meaning::Matter) &&
                                  !words.say(Meaning::Slope));
            if (own && (ofLayer || !group.hasProperties)) {
                give(rules, layer, groups, number, *own);
            } else if (ofLayer && isOther) {
                give(rules, layer, groups, number, roleOfGroup(group, groups[number].things.front()->usualRole));
            } else if (!ofLayer && !group.collides.empty() &&
                       ((!group.hasClass && !group.hasProperties) ||
                        (!hasTileWalls && !isOther && group.form != ObjectForm::Sprite))) {
                ObjectRule rule = groups[number].rule;
                rule.match.property = patternFor(group.collides);
                rule.role = Role::Solid;
                addRule(rules, std::move(rule));
            }
        }
        addExceptionsByProperty(layer, rules);
    }
}

void guessSlopes(const Map& map, MapRules& rules) {
    std::vector<std::pair<ObjectRule, ThingGroup>> slopes;
    MapRules withoutSlopes = rules;
    for (const MapLayer& layer : map.layers) {
        for (const ThingGroup& group : rules.objects.empty() ? std::vector<ThingGroup>() : groupsOf(layer)) {
            ObjectRule rule = group.rule;
            rule.role = roleOf(rules, layer, *group.things.front());
            if (terrainOf(rule.role) && group.things.front()->zone.shape.kind == ShapeKind::Rect &&
                Words(rule.match.type.value_or("") + ' ' + rule.match.name.value_or("")).say(Meaning::Slope)) {
                slopes.emplace_back(rule, group);
                rule.role = Role::Backdrop;
                addRule(withoutSlopes, std::move(rule));
            }
        }
    }
    const Terrain terrain = slopes.empty() ? Terrain() : Terrain(map, withoutSlopes);
    for (auto& [rule, group] : slopes) {
        rule.slope = openCornerOf(group, terrain);
        addRule(rules, std::move(rule));
    }
}

void guessRoles(const Map& map, MapRules& rules) {
    for (const MapLayer& layer : map.layers) {
        const std::vector<ThingGroup> groups = groupsOf(layer);
        for (std::size_t number = 0; number < groups.size(); ++number) {
            const ThingGroup& group = groups[number];
            const auto isSettled = [&](const MapThing* thing) {
                const ObjectRule* rule = ruleFor(rules, layer, *thing);
                return rule && terrainOf(rule->role);
            };
            if (std::ranges::none_of(group.things, isSettled)) {
                const Role role = roleOfGroup(Portrait(layer, group), group.things.front()->usualRole);
                // A tree that is placed as an object blocks like one that is a tile.
                const bool blocks = role == Role::Backdrop && group.rule.byShapes;
                give(rules, layer, groups, number, blocks ? Role::Solid : role);
            }
        }
    }
}

} // namespace zonesmith::guessing
