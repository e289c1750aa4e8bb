#include "zonesmith/project/game_search.h"

#include "zonesmith/authoring/edits/references.h"
#include "zonesmith/maps/matching.h"
#include "zonesmith/model/names_in_words.h"
#include "zonesmith/project/door_guess.h"

#include <algorithm>
#include <set>

namespace zonesmith {
namespace {

/// None for a door, which the links tell of, and for what names no zone or marker.
std::optional<Referrer> referrerFor(const Level& level, std::size_t number, const edits::Reference& reference) {
    using edits::Holder;
    using words::inQuotes;
    const Settings& settings = level.settings;
    const auto slot = static_cast<Slot>(reference.owner);
    const std::string field = inQuotes(std::string(reference.field));
    switch (reference.holder) {
    case Holder::Field: return Referrer{Spot{number, ItemRef{false, slot}}, "Field " + field};
    case Holder::MarkerField: return Referrer{Spot{number, ItemRef{true, slot}}, "Field " + field};
    case Holder::FieldDefault:
        return Referrer{Spot{number}, "Default of field " + field + " of type " + inQuotes(settings.types[slot].name)};
    case Holder::ProbeInside:
    case Holder::ProbeOutside:
        return Referrer{Spot{.level = number, .at = level.probes[slot].at},
                        "Probe " + inQuotes(level.probes[slot].title()) + " expects to be " +
                            (reference.holder == Holder::ProbeInside ? "inside it" : "outside it")};
    case Holder::WalkEvent:
        return Referrer{Spot{number}, "Walk " + inQuotes(settings.walks[slot].label()) + " expects it"};
    case Holder::MustCover:
        return Referrer{Spot{number},
                        "The rule that " + words::layerInWords(settings.rules.layers[slot].layer) + " covers it"};
    case Holder::MustCross:
        return Referrer{Spot{number}, "Route " + inQuotes(settings.rules.routes[slot].label()) + " must cross it"};
    case Holder::Dismissal:
    case Holder::DismissalProbe:
        return Referrer{Spot{number}, "Dismissed problem " + inQuotes(settings.rules.dismissed[slot].code)};
    default: return std::nullopt;
    }
}

void addReferrersInLevel(const Level& level, const Spot& target, std::vector<Referrer>& found) {
    const std::string id = readItem(level, *target.item, [](const auto& item) { return item.id; });
    edits::listReferences(Edit(level), [&](const edits::Reference& reference) {
        const auto referrer = reference.target == id ? referrerFor(level, target.level, reference) : std::nullopt;
        if (referrer && (found.empty() || found.back() != *referrer)) {
            found.push_back(*referrer);
        }
    });
}

bool asksForClass(const Match& match, const std::string& type) {
    return match.type && matchesPattern(*match.type, type);
}

template <class Rule>
void addRulesForClass(const std::vector<Rule>& rules, const std::string& type, const std::optional<Spot>& holder,
                      std::vector<Referrer>& found) {
    for (const Rule& rule : rules) {
        if (asksForClass(rule.match, type) && !(holder && rule.isShared)) {
            found.push_back({holder, "Map rule: " + subjectOf(rule)});
        }
    }
}

/// Calls `visit(type)` for the project's types, and for each level's own.
template <class Visit> void forEachDefinedType(const Game& game, Visit visit) {
    if (game.project->types) {
        std::ranges::for_each(game.project->types->types, visit);
    }
    forEachReadLevel(game,
                     [&](std::size_t, const Level& level) { std::ranges::for_each(level.settings.types, visit); });
}

} // namespace

std::vector<std::size_t> unreadLevels(const Game& game) {
    std::vector<std::size_t> unread;
    for (std::size_t number = 0; number < game.levels.size(); ++number) {
        if (!game.levels[number].level) {
            unread.push_back(number);
        }
    }
    return unread;
}

std::vector<Spot> searchGame(const Game& game, const ZoneFilter& filter) {
    std::vector<Spot> found;
    forEachReadLevel(game, [&](std::size_t number, const Level& level) {
        forEachItem(level, [&](Slot slot, const auto& item) {
            if (filter.matches(item)) {
                found.push_back({number, refTo(slot, item)});
            }
        });
    });
    return found;
}

std::vector<Referrer> referrersOf(const Game& game, std::span<const Link> links, const Spot& target) {
    std::vector<Referrer> found;
    if (!target.item && std::ranges::count(game.project->starts, game.nameOf(target.level)) > 0) {
        found.push_back({std::nullopt, "The game starts there"});
    }
    for (const Link& link : links) {
        if (link.to && link.to->level == target.level &&
            (target.item ? link.to->item == target.item : link.level != target.level || !link.said.level.empty())) {
            found.push_back({Spot{link.level, link.door}, "Door to " + destinationInWords(game, link)});
        }
    }
    if (const std::shared_ptr<const Level>& level = game.levels[target.level].level; level && target.item) {
        addReferrersInLevel(*level, target, found);
    }
    return found;
}

std::vector<Referrer> referrersOfType(const Game& game, const std::string& type) {
    const Project& project = *game.project;
    std::vector<Referrer> found;
    if (project.types && std::ranges::count(project.types->types, type, &ZoneType::name) > 0) {
        found.push_back({std::nullopt, "Defined in the shared types"});
    }
    for (const DoorConvention& convention : project.doors.list) {
        if (asksForClass(convention.match, type)) {
            found.push_back({std::nullopt, "Door convention: " + describeConvention(convention)});
        }
    }
    addRulesForClass(project.mapRules.objects, type, std::nullopt, found);
    addRulesForClass(project.mapRules.tiles, type, std::nullopt, found);
    forEachReadLevel(game, [&](std::size_t number, const Level& level) {
        if (std::ranges::count(level.settings.types, type, &ZoneType::name) > 0) {
            found.push_back({Spot{number}, "Defined in the level"});
        }
        if (const std::optional<MapSource>& map = level.settings.map; map && map->rules) {
            addRulesForClass(map->rules->objects, type, Spot{number}, found);
            addRulesForClass(map->rules->tiles, type, Spot{number}, found);
        }
        forEachItem(level, [&](Slot slot, const auto& item) {
            if (item.type == type) {
                found.push_back({Spot{number, refTo(slot, item)}, "Has the type"});
            }
        });
    });
    return found;
}

std::vector<std::string> typeNamesIn(const Game& game) {
    std::set<std::string> names;
    forEachDefinedType(game, [&](const ZoneType& type) { names.insert(type.name); });
    forEachReadLevel(game, [&](std::size_t, const Level& level) {
        forEachItem(level, [&](Slot, const auto& item) { names.insert(item.type); });
    });
    names.erase("");
    return {names.begin(), names.end()};
}

std::vector<std::string> fieldNamesIn(const Game& game, const std::string& type) {
    std::set<std::string> names;
    forEachDefinedType(game, [&](const ZoneType& defined) {
        for (const Field& field : defined.name == type ? std::span(defined.fields) : std::span<const Field>()) {
            names.insert(field.name);
        }
    });
    return {names.begin(), names.end()};
}

std::vector<std::string> propertyNamesIn(const Game& game, const std::string& type) {
    const std::vector<std::string> fields = fieldNamesIn(game, type);
    std::set<std::string> names(fields.begin(), fields.end());
    forEachReadLevel(game, [&](std::size_t, const Level& level) {
        forEachItem(level, [&](Slot, const auto& item) {
            if (item.type == type) {
                std::ranges::transform(item.properties, std::inserter(names, names.end()), &Member::name);
            }
        });
    });
    names.erase("");
    return {names.begin(), names.end()};
}

} // namespace zonesmith
