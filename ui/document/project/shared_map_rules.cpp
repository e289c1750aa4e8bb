#include "shared_map_rules.h"

#include "document.h"
#include "project_session.h"
#include "zonesmith/maps/roles.h"

#include <algorithm>

namespace zonesmith {
namespace {

template <class Rule> void keepSharedFirst(std::vector<Rule>& edited, const std::vector<Rule>& original) {
    std::vector<Rule> rules;
    std::ranges::copy_if(original, std::back_inserter(rules), &Rule::isShared);
    for (Rule rule : edited) {
        if (!rule.isShared || std::ranges::count(original, rule) == 0) {
            rule.isShared = false;
            rules.push_back(std::move(rule));
        }
    }
    edited = std::move(rules);
}

template <class Rule> void addOwnRules(MapRules& to, const std::vector<Rule>& rules) {
    for (const Rule& rule : rules) {
        if (!rule.isShared) {
            addRule(to, rule);
        }
    }
}

} // namespace

void keepSharedRules(MapRules& edited, const MapRules& original) {
    keepSharedFirst(edited.objects, original.objects);
    keepSharedFirst(edited.tiles, original.tiles);
}

bool hasOwnMapRules(const Settings& settings) {
    if (!settings.project || !settings.map || !settings.map->rules) {
        return false;
    }
    const MapRules& rules = *settings.map->rules;
    return rules.isEdgeOpen != settings.project->isEdgeOpen ||
           !std::ranges::all_of(rules.objects, &ObjectRule::isShared) ||
           !std::ranges::all_of(rules.tiles, &TileRule::isShared);
}

void shareMapRules(Document& document) {
    const MapRules rules = *document.level().settings.map->rules;
    document.project()->editProject([&](Project& project) {
        addOwnRules(project.mapRules, rules.objects);
        addOwnRules(project.mapRules, rules.tiles);
        project.mapRules.isEdgeOpen = rules.isEdgeOpen;
    });
    document.edit(Document::tr("Share Map Rules"), [&](Edit& edit) {
        MapRules& own = *edit.settings().map->rules;
        std::erase_if(own.objects, [](const ObjectRule& rule) { return !rule.isShared; });
        std::erase_if(own.tiles, [](const TileRule& rule) { return !rule.isShared; });
    });
}

} // namespace zonesmith
