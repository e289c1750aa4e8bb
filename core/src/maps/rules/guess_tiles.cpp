#include "guessing.h"
#include "zonesmith/maps/matching.h"
#include "zonesmith/maps/roles.h"

#include <unordered_set>

namespace zonesmith::guessing {
namespace {

std::optional<TerrainKind> terrainOfTileLayer(const Map& map, const TileLayer& layer, Evidence evidence) {
    const Words words(layer.groups + (layer.ownName.empty() ? layer.name : layer.ownName));
    // Ground is solid in a side view, and only that has platforms.
    const bool isFooting = evidence == Evidence::Likely && words.say(Meaning::Ground) &&
                           !words.say(Meaning::Decoration) &&
                           std::ranges::any_of(map.tileLayers, [](const TileLayer& other) {
                               return Words(other.name).say(Meaning::Platform) ||
                                      (!other.isIntGrid && std::ranges::any_of(other.tiles, [](const auto& entry) {
                                          return Words(entry.second.type).say(Meaning::Platform);
                                      }));
                           });
    return isFooting ? TerrainKind::Solid : terrainOfLayer(words, layer.properties, evidence);
}

void addWholeLayers(const Map& map, Evidence evidence, MapRules& rules) {
    for (const TileLayer& layer : map.tileLayers) {
        // An IntGrid's tiles are its picture, whatever they are called.
        const bool isPicture = !layer.isIntGrid && evidence == Evidence::Likely &&
                               std::ranges::any_of(map.tileLayers, &TileLayer::isIntGrid);
        if (const auto kind = terrainOfTileLayer(map, layer, evidence); kind && !isPicture) {
            addRule(rules, TileRule{.match = {.layer = patternFor(layer.name)}, .terrain = kind});
        }
    }
}

/// Trees on a layer called "decoration" do block, but what lies behind the level does not.
bool isBackground(const TileLayer& layer) { return Words(layer.groups + layer.name).say(Meaning::Open); }

/// A tile may say that it is no wall, though its layer is.
void addWayThrough(const TileLayer& layer, const Tile& tile, MapRules& rules) {
    const std::string onLayer = patternFor(layer.name);
    if (const Words sort(tile.type); sort.say(Meaning::Trigger) && !sort.say(Meaning::Collision)) {
        addRule(rules, TileRule{.match = {.layer = onLayer, .type = patternFor(tile.type)}});
    }
    for (const auto& [name, value] : tile.properties) {
        const Words words(name);
        if (value.as<bool>() && words.say(value.boolean() ? Meaning::Passable : Meaning::Collision)) {
            addRule(rules, TileRule{.match = {.layer = onLayer, .property = patternFor(name), .value = value}});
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
        } else if (Words(layer.groups + layer.name).say(Meaning::Decoration) && isBackground(layer)) {
            addRule(rules, TileRule{.match = {.layer = patternFor(layer.name)}});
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
    const bool hasWalls = std::ranges::any_of(layer.tiles, [&](const auto& entry) {
        return terrainNamedBy(Words(entry.second.type), evidence) == TerrainKind::Solid;
    });
    for (const auto& [gid, tile] : layer.tiles) {
        const Words words(tile.type);
        const TileRule* whole = ruleFor(byLayer, layer, tile);
        std::optional<TerrainKind> kind = terrainNamedBy(words, whole ? Evidence::Likely : evidence);
        if (!kind && words.say(Meaning::Matter) && !words.say(Meaning::Decoration) && hasWalls) {
            kind = TerrainKind::Solid;
        }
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

/// Nobody could move in a layer that is solid all over. Of an IntGrid's values, the one in its corner is the wall.
void leaveOutFloors(const Map& map, MapRules& rules) {
    const MapRules before = rules;
    double mapArea = 0;
    for (const auto& floor : map.areasByFloor) {
        for (const Shape& area : floor.second) {
            mapArea += areaOf(area);
        }
    }
    std::map<std::string_view, std::pair<double, const TileLayer*>> solidByLayer;
    for (const TileLayer& layer : map.tileLayers) {
        const double cell = std::abs(signedArea(layer.geometry.outline));
        std::unordered_set<std::uint32_t> filling;
        for (const auto& [gid, tile] : layer.tiles) {
            const auto fills = [&](const Shape& shape) { return areaOf(shape) >= cell; };
            if (const TileRule* rule = ruleFor(before, layer, tile);
                rule && rule->terrain == TerrainKind::Solid &&
                (!rule->byShapes || std::ranges::any_of(tile.collision.areas, fills))) {
                filling.insert(gid);
            }
        }
        if (!filling.empty() && filling.size() == layer.tiles.size()) {
            auto& [area, first] = solidByLayer[layer.name];
            first = &layer;
            for (const Chunk& chunk : *layer.chunks) {
                area += cell * static_cast<double>(std::ssize(chunk.gids) - std::ranges::count(chunk.gids, 0U));
            }
        }
    }
    constexpr double fewestCells = 16;
    for (const auto& [name, solid] : solidByLayer) {
        const auto& [area, layer] = solid;
        if (area < mapArea || mapArea < fewestCells * map.tileSize.x * map.tileSize.y) {
            continue;
        }
        addRule(rules, TileRule{.match = {.layer = patternFor(name)}});
        if (const Tile* corner = layer->tileAt(layer->geometry.origin);
            corner && layer->isIntGrid && layer->tiles.size() > 1) {
            addRule(rules,
                    TileRule{{.layer = patternFor(name)}, std::pair(corner->id, corner->id), TerrainKind::Solid});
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
            if (const TileRule* whole = ruleFor(byLayer, layer, entry.second);
                whole && whole->match.layer && whole->terrain) {
                addWayThrough(layer, entry.second, byValue);
            }
        }
    }
    // A one-way tile is often marked as colliding too.
    std::ranges::stable_sort(byValue.tiles, {}, [](const TileRule& rule) {
        return std::pair(rule.terrain != TerrainKind::Solid, rule.byShapes);
    });
    rules.tiles.insert(rules.tiles.end(), byValue.tiles.begin(), byValue.tiles.end());
    leaveOutFloors(map, rules);
}

} // namespace zonesmith::guessing
