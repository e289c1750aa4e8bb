#include "zonesmith/maps/matching.h"

#include "zonesmith/base/json.h"
#include "zonesmith/base/letter_case.h"
#include "zonesmith/model/names_in_words.h"

namespace zonesmith {
namespace {

/// What lies between a pattern's stars.
std::vector<std::string> piecesOfPattern(std::string_view pattern) {
    std::vector<std::string> pieces(1);
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        if (pattern[i] == '*') {
            pieces.emplace_back();
            continue;
        }
        i += pattern.substr(i).starts_with("\\*") || pattern.substr(i).starts_with("\\\\") ? 1 : 0;
        pieces.back() += pattern[i];
    }
    return pieces;
}

bool allows(const std::optional<std::string>& pattern, std::string_view text) {
    return !pattern || matchesPattern(*pattern, text);
}

template <class Layer> bool allowsLayer(const Match& match, const Layer& layer) {
    return allows(match.layer, layer.name) || (!layer.ownName.empty() && allows(match.layer, layer.ownName));
}

template <class Rule, class Layer, class Item>
const Rule* lastMatch(const std::vector<Rule>& rules, const Layer& layer, const Item& item) {
    const auto found =
        std::find_if(rules.rbegin(), rules.rend(), [&](const Rule& rule) { return matches(rule, layer, item); });
    return found == rules.rend() ? nullptr : &*found;
}

std::string conditionsOf(const Match& match, bool byShapes) {
    std::string text;
    if (match.type) {
        text += match.type->empty() ? " with no class" : " of class " + words::inQuotes(*match.type);
    }
    if (match.property == "*" && match.value.isNull()) {
        text += " that have properties";
    } else if (!match.property.empty()) {
        text +=
            " whose " + words::inQuotes(match.property) + " is " + (match.value.isNull() ? "set" : toJson(match.value));
    }
    text += byShapes ? ", by their collision shapes" : "";
    return match.layer ? text + (byShapes ? ", on " : " on ") + words::inQuotes(*match.layer) : text;
}

} // namespace

bool matchesPattern(std::string_view pattern, std::string_view text) {
    if (pattern.find_first_of("*\\") == std::string_view::npos) {
        return pattern == text;
    }
    const std::vector<std::string> pieces = piecesOfPattern(pattern);
    if (pieces.size() == 1) {
        return pieces.front() == text;
    }
    const auto isAlike = [](std::string_view a, std::string_view b) {
        return std::ranges::equal(a, b, {}, lowerCaseLetter, lowerCaseLetter);
    };
    const std::size_t ends = pieces.front().size() + pieces.back().size();
    if (text.size() < ends || !isAlike(pieces.front(), text.substr(0, pieces.front().size())) ||
        !isAlike(pieces.back(), text.substr(text.size() - pieces.back().size()))) {
        return false;
    }
    text = text.substr(pieces.front().size(), text.size() - ends);
    for (const std::string& piece : std::span(pieces).subspan(1, pieces.size() - 2)) {
        const auto found = std::ranges::search(text, piece, {}, lowerCaseLetter, lowerCaseLetter);
        if (found.size() != piece.size()) {
            return false;
        }
        text.remove_prefix(static_cast<std::size_t>(found.end() - text.begin()));
    }
    return true;
}

std::string patternFor(std::string_view text) {
    std::string pattern;
    for (const char letter : text) {
        pattern.append(letter == '*' || letter == '\\' ? "\\" : "").push_back(letter);
    }
    return pattern;
}

bool isSwitchedOn(const Value& value) {
    if (const auto* text = value.as<std::string>()) {
        return std::ranges::none_of(
            std::array<std::string_view, 5>{"", "0", "false", "no", "none"},
            [&](std::string_view off) { return std::ranges::equal(*text, off, {}, lowerCaseLetter); });
    }
    return !value.isNull() && value.boolean(true) && value.number(1) != 0;
}

bool hasProperty(const Match& match, const Object& properties) {
    return match.property.empty() || std::ranges::any_of(properties, [&](const Member& member) {
               if (!matchesPattern(match.property, member.name)) {
                   return false;
               }
               if (const auto* pattern = match.value.as<std::string>()) {
                   return matchesPattern(*pattern,
                                         member.value.as<std::string>() ? member.value.text() : toJson(member.value));
               }
               return match.value.isNull() ? isSwitchedOn(member.value) : match.value == member.value;
           });
}

bool matches(const ObjectRule& rule, const MapLayer& layer, const MapThing& thing) {
    return rule.form.value_or(thing.form) == thing.form && (!rule.byShapes || !thing.collision.empty()) &&
           allowsLayer(rule.match, layer) && allows(rule.match.type, thing.zone.type) &&
           allows(rule.match.name, thing.zone.name) && hasProperty(rule.match, thing.zone.properties);
}

bool matches(const TileRule& rule, const TileLayer& layer, const Tile& tile) {
    return (!rule.ids || (rule.ids->first <= tile.id && tile.id <= rule.ids->second)) &&
           (!rule.byShapes || !tile.collision.empty()) && allowsLayer(rule.match, layer) &&
           allows(rule.match.type, tile.type) && allows(rule.match.name, tile.tileset) &&
           hasProperty(rule.match, tile.properties);
}

const ObjectRule* ruleFor(const MapRules& rules, const MapLayer& layer, const MapThing& thing) {
    return lastMatch(rules.objects, layer, thing);
}

const TileRule* ruleFor(const MapRules& rules, const TileLayer& layer, const Tile& tile) {
    return lastMatch(rules.tiles, layer, tile);
}

bool hasSolidRules(const MapRules& rules) {
    return std::ranges::count(rules.tiles, TerrainKind::Solid, &TileRule::terrain) > 0 ||
           std::ranges::count(rules.objects, Role::Solid, &ObjectRule::role) > 0;
}

bool hasSolidRuleInUse(const Map& map, const MapRules& rules) {
    const auto isInUse = [](const auto& rule, const auto& layers, auto items, auto itemOf) {
        const bool isWhole = rule.match == Match{.layer = rule.match.layer} && !rule.byShapes;
        return std::ranges::any_of(layers, [&](const auto& layer) {
            return (isWhole && allowsLayer(rule.match, layer)) ||
                   std::ranges::any_of(layer.*items,
                                       [&](const auto& item) { return matches(rule, layer, itemOf(item)); });
        });
    };
    return std::ranges::any_of(rules.tiles,
                               [&](const TileRule& rule) {
                                   return rule.terrain == TerrainKind::Solid &&
                                          isInUse(rule, map.tileLayers, &TileLayer::tiles,
                                                  [](const auto& entry) -> const Tile& { return entry.second; });
                               }) ||
           std::ranges::any_of(rules.objects, [&](const ObjectRule& rule) {
               return rule.role == Role::Solid && isInUse(rule, map.layers, &MapLayer::things, std::identity());
           });
}

std::vector<std::string> layersMissingFrom(const Map& map, const MapRules& rules) {
    std::vector<std::string> missing;
    const auto note = [&](const Match& match, bool isThere) {
        if (!isThere && match.layer && piecesOfPattern(*match.layer).size() == 1 &&
            std::ranges::count(missing, *match.layer) == 0) {
            missing.push_back(*match.layer);
        }
    };
    for (const ObjectRule& rule : rules.objects) {
        note(rule.match,
             rule.isShared || !terrainOf(rule.role) || std::ranges::any_of(map.layers, [&](const MapLayer& layer) {
                 return allowsLayer(rule.match, layer);
             }));
    }
    for (const TileRule& rule : rules.tiles) {
        note(rule.match, rule.isShared || std::ranges::any_of(map.tileLayers, [&](const TileLayer& layer) {
                             return allowsLayer(rule.match, layer);
                         }));
    }
    return missing;
}

std::string subjectOf(const ObjectRule& rule) {
    constexpr std::array<std::string_view, 5> nouns{"Areas", "Points", "Sprites", "Lines", "Loops"};
    std::string text(rule.form ? nouns[static_cast<std::size_t>(*rule.form)] : "Objects");
    Match rest = rule.match;
    if (rest.name && rest.name->empty()) {
        text += rest.type == "" ? " with no name or class" : " with no name";
    } else if (rest.name) {
        text += " named " + words::inQuotes(*rest.name);
    }
    if (rest.name && rest.type == "") {
        rest.type.reset();
    }
    return text + conditionsOf(rest, rule.byShapes) + (rule.slope ? ", as slopes" : "");
}

std::string subjectOf(const TileRule& rule) {
    std::string text = "Tiles";
    if (rule.ids) {
        const auto [first, last] = *rule.ids;
        text = first == last ? "Tile " + std::to_string(first)
                             : "Tiles " + std::to_string(first) + " to " + std::to_string(last);
    }
    return text + (rule.match.name ? " of " + words::inQuotes(*rule.match.name) : "") +
           conditionsOf(rule.match, rule.byShapes);
}

} // namespace zonesmith
