#include "doubt.h"

#include "zonesmith/maps/matching.h"
#include "zonesmith/maps/name_words.h"
#include "zonesmith/model/names_in_words.h"

#include <set>

namespace zonesmith {
namespace {

bool asksOfTilesets(const MapRules& rules) {
    const auto asks = [](const auto& rule) { return rule.byShapes || rule.match.type || !rule.match.property.empty(); };
    return std::ranges::any_of(rules.tiles,
                               [&](const TileRule& rule) { return asks(rule) || rule.match.name || rule.ids; }) ||
           std::ranges::any_of(rules.objects, [&](const ObjectRule& rule) {
               return terrainOf(rule.role) && asks(rule) &&
                      rule.form.value_or(ObjectForm::Sprite) == ObjectForm::Sprite;
           });
}

/// A door that is added to the layer of walls would otherwise become one unnoticed.
std::string triggerAmongWalls(const Map& map, const MapRules& rules) {
    for (const MapLayer& layer : rules.objects.empty() ? std::span<const MapLayer>() : map.layers) {
        std::set<std::string_view> seen;
        for (const MapThing& thing : layer.things) {
            const std::string& sort = thing.zone.type.empty() ? thing.zone.name : thing.zone.type;
            const ObjectRule* rule =
                thing.form != ObjectForm::Point && seen.insert(sort).second ? ruleFor(rules, layer, thing) : nullptr;
            if (rule && rule->role == Role::Solid && !rule->form && rule->match == Match{.layer = rule->match.layer} &&
                guessing::Words(sort).say(guessing::Meaning::Trigger) &&
                !guessing::Words(sort).say(guessing::Meaning::Collision)) {
                return words::inQuotes(sort) + " on " + words::layerInWords(layer.name) +
                       " looks like a trigger, but is solid with the rest of its layer; choose what it becomes";
            }
        }
    }
    return {};
}

} // namespace

std::string doubtAbout(const Map& map, const MapRules& rules) {
    if (lacksObjects(map)) {
        return "some of the map needs a file that is missing";
    }
    if (map.lacksTiles && (asksOfTilesets(rules) || !hasSolidRules(rules))) {
        return "the terrain may depend on a tileset that is missing";
    }
    if (const std::vector<std::string> missing = layersMissingFrom(map, rules); !missing.empty()) {
        return "a terrain rule names " + words::layerInWords(missing.front()) + ", which the map does not have";
    }
    if (!rules.hasNoWalls && hasSolidRules(rules) && !hasSolidRuleInUse(map, rules)) {
        return "no rule for solid terrain matches anything in the map";
    }
    return triggerAmongWalls(map, rules);
}

} // namespace zonesmith
