#include "zonesmith/base/progress.h"
#include "zonesmith/maps/matching.h"
#include "zonesmith/maps/name_words.h"
#include "zonesmith/maps/roles.h"

#include <tuple>

namespace zonesmith {
namespace {

/// From the most general, as rules must be listed.
enum class Likeness : std::uint8_t { Classless, Bare, WithShapes, WithProperties, Name, Class, NameAlone };

struct NameCensus {
    std::map<std::string_view, std::size_t> uses;
    std::size_t things = 0;
    bool areNamesClasses = true;

    /// Some games name a portal "portal", and keep its destination in its class.
    [[nodiscard]] bool goesByName() const { return areNamesClasses && 2 * uses.size() <= things; }
};

std::pair<Likeness, std::string_view> likenessOf(const MapThing& thing, const NameCensus& census) {
    const Zone& zone = thing.zone;
    if (census.goesByName()) {
        return {Likeness::NameAlone, zone.name};
    }
    if (!zone.type.empty()) {
        return {Likeness::Class, zone.type};
    }
    if (!zone.name.empty()) {
        const bool isKind = census.uses.at(zone.name) > 2 || guessing::Words(zone.name).saysAnything();
        return isKind ? std::pair(Likeness::Name, std::string_view(zone.name))
                      : std::pair(Likeness::Classless, std::string_view());
    }
    if (std::ranges::any_of(zone.properties, isSwitchedOn, &Member::value)) {
        return {Likeness::WithProperties, ""};
    }
    return {thing.collision.empty() ? Likeness::Bare : Likeness::WithShapes, ""};
}

ObjectRule ruleForLikes(const MapLayer& layer, ObjectForm form, Likeness likeness, std::string_view text) {
    ObjectRule rule{
        .match = {.layer = patternFor(layer.name)}, .form = form, .byShapes = likeness == Likeness::WithShapes};
    if (likeness != Likeness::NameAlone) {
        rule.match.type = likeness == Likeness::Class ? patternFor(text) : "";
    }
    if (likeness != Likeness::Class && likeness != Likeness::Classless) {
        rule.match.name = patternFor(text);
    }
    rule.match.property = likeness == Likeness::WithProperties ? "*" : "";
    return rule;
}

} // namespace

std::vector<ThingGroup> groupsOf(const MapLayer& layer) {
    std::array<NameCensus, objectFormNames.size()> censuses;
    for (const MapThing& thing : layer.things) {
        NameCensus& census = censuses[static_cast<std::size_t>(thing.form)];
        ++census.uses[thing.zone.name];
        ++census.things;
        census.areNamesClasses =
            census.areNamesClasses && !thing.zone.name.empty() && thing.zone.name != thing.zone.type;
    }
    std::map<std::tuple<ObjectForm, Likeness, std::string_view>, std::vector<const MapThing*>> alike;
    for (const MapThing& thing : layer.things) {
        auto [likeness, text] = likenessOf(thing, censuses[static_cast<std::size_t>(thing.form)]);
        alike[{thing.form, likeness, text}].push_back(&thing);
    }
    std::vector<ThingGroup> groups;
    groups.reserve(alike.size());
    for (auto& [key, things] : alike) {
        groups.push_back(
            {ruleForLikes(layer, std::get<0>(key), std::get<1>(key), std::get<2>(key)), std::move(things)});
    }
    return groups;
}

void chooseRole(MapRules& rules, const MapLayer& layer, std::span<const ThingGroup> groups, std::size_t chosen,
                Role role) {
    stopIfCancelled();
    const MapRules before = rules;
    ObjectRule rule = groups[chosen].rule;
    rule.role = role;
    if (const ObjectRule* former = ruleFor(before, layer, *groups[chosen].things.front())) {
        rule.slope = former->slope;
    }
    addRule(rules, rule);
    for (const ThingGroup& later : groups.subspan(chosen + 1)) {
        const auto changed = std::ranges::find_if(later.things, [&](const MapThing* thing) {
            return matches(rule, layer, *thing) && roleOf(rules, layer, *thing) != roleOf(before, layer, *thing);
        });
        if (changed != later.things.end()) {
            ObjectRule kept = later.rule;
            kept.role = roleOf(before, layer, **changed);
            addRule(rules, std::move(kept));
        }
    }
}

void addRule(MapRules& rules, ObjectRule rule) {
    std::erase_if(rules.objects, [&](const ObjectRule& other) {
        return other.match == rule.match && other.form == rule.form && other.byShapes == rule.byShapes;
    });
    rules.objects.push_back(std::move(rule));
}

void addRule(MapRules& rules, TileRule rule) {
    std::erase_if(rules.tiles, [&](const TileRule& other) {
        return other.match == rule.match && other.ids == rule.ids && other.byShapes == rule.byShapes;
    });
    rules.tiles.push_back(std::move(rule));
}

} // namespace zonesmith
