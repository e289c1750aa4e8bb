#include "guessing.h"
#include "zonesmith/maps/matching.h"
#include "zonesmith/maps/roles.h"

namespace zonesmith::guessing {
namespace {

std::optional<TerrainKind> terrainOfLayer(const TileLayer& layer, Evidence evidence) {
    for (const Member& property : layer.properties) {
        if (Words(property.name).say(Meaning::Collision)) {
            return isSwitchedOn(property.value) ? std::optional(TerrainKind::Solid) : std::nullopt;
        }
    }
    return terrainNamedBy(Words(layer.name), evidence);
}

void addWholeLayers(const Map& map, Evidence evidence, MapRules& rules) {
    for (const TileLayer& layer : map.tileLayers) {
        // An IntGrid's tiles are its picture, whatever they are called.
        const bool isPicture = !layer.isIntGrid && evidence == Evidence::Likely &&
                               std::ranges::any_of(map.tileLayers, &TileLayer::isIntGrid);
        if (const auto kind = terrainOfLayer(layer, evidence); kind && !isPicture) {
            addRule(rules, TileRule{.match = {.layer = patternFor(layer.name)}, .terrain = kind});
        }
    }
}

/// Where some layers are named as walls, a tile's shapes only refine those. Elsewhere they are the walls.
void addCollisionShapes(const Map& map, MapRules& rules) {
    const MapRules byLayer = rules;
    const bool hasWallLayers = std::ranges::count(byLayer.tiles, TerrainKind::Solid, &TileRule::terrain) > 0;
    for (const TileLayer& layer : map.tileLayers) {
        const auto shaped =
            std::ranges::find_if(layer.tiles, [](const auto& entry) { return !entry.second.collision.empty(); });
        if (shaped == layer.tiles.end()) {
            continue;
        }
        const TileRule* whole = ruleFor(byLayer, layer, shaped->second);
        if (whole) {
            addRule(rules, TileRule{.match = whole->match, .terrain = whole->terrain, .byShapes = true});
        } else if (!hasWallLayers &&
                   std::ranges::none_of(rules.tiles, [](const TileRule& rule) { return !rule.match.layer; })) {
            rules.tiles.insert(rules.tiles.begin(), {.terrain = TerrainKind::Solid, .byShapes = true});
        }
    }
}

/// With a rule for the shapes of those that have some.
void addForTile(MapRules& rules, const Match& match, TerrainKind kind, const Tile& tile) {
    for (const bool byShapes : {false, true}) {
        const TileRule rule{.match = match, .terrain = kind, .byShapes = byShapes};
        if ((!byShapes || !tile.collision.empty()) && std::ranges::count(rules.tiles, rule) == 0) {
            rules.tiles.push_back(rule);
        }
    }
}

void addTileValues(const Tile& tile, Evidence evidence, MapRules& rules) {
    if (const auto kind = terrainNamedBy(Words(tile.type), evidence)) {
        addForTile(rules, {.type = patternFor(tile.type)}, *kind, tile);
    }
    for (const auto& [name, value] : tile.properties) {
        const Words words(name);
        const bool holdsKind = !words.saysAnything() || words.say(Meaning::Collision) || words.say(Meaning::Ground);
        if (const auto said = holdsKind ? terrainNamedBy(Words(value.text()), evidence) : std::nullopt) {
            addForTile(rules, {.property = patternFor(name), .value = patternFor(value.text())}, *said, tile);
        } else if (const auto kind = terrainNamedBy(words, evidence); kind && isSwitchedOn(value)) {
            addForTile(rules, {.property = patternFor(name)}, *kind, tile);
        } else if (words.say(Meaning::Passable) && !isSwitchedOn(value) && !value.isNull() && value != Value("")) {
            addForTile(rules, {.property = patternFor(name), .value = value}, TerrainKind::Solid, tile);
        }
    }
}

void addGridValues(const TileLayer& layer, Evidence evidence, const MapRules& byLayer, MapRules& rules) {
    for (const auto& [gid, tile] : layer.tiles) {
        const Words words(tile.type);
        const TileRule* whole = ruleFor(byLayer, layer, tile);
        std::optional<TerrainKind> kind = terrainNamedBy(words, whole ? Evidence::Likely : evidence);
        if (words.say(Meaning::Platform) && !words.say(Meaning::Collision)) {
            kind = TerrainKind::OneWay;
        }
        const bool isException =
            whole && (words.say(Meaning::Open) || words.say(Meaning::Trigger) || words.say(Meaning::Spawn) ||
                      words.say(Meaning::Decoration) || words.deny(Meaning::Collision));
        if ((kind || isException) && (!whole || whole->terrain != kind)) {
            addRule(rules, TileRule{.match = {.layer = patternFor(layer.name), .type = patternFor(tile.type)},
                                    .terrain = kind});
        }
    }
}

} // namespace

void guessTileTerrain(const Map& map, Evidence evidence, MapRules& rules) {
    addWholeLayers(map, evidence, rules);
    addCollisionShapes(map, rules);
    const MapRules byLayer = rules;
    MapRules byValue;
    for (const TileLayer& layer : map.tileLayers) {
        if (layer.isIntGrid) {
            addGridValues(layer, evidence, byLayer, byValue);
            continue;
        }
        for (const auto& entry : layer.tiles) {
            addTileValues(entry.second, evidence, byValue);
        }
    }
    // A one-way tile is often marked as colliding too.
    std::ranges::stable_sort(byValue.tiles, {}, [](const TileRule& rule) {
        return std::pair(rule.terrain != TerrainKind::Solid, rule.byShapes);
    });
    rules.tiles.insert(rules.tiles.end(), byValue.tiles.begin(), byValue.tiles.end());
}

} // namespace zonesmith::guessing
