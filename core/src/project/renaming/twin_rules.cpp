#include "twin_rules.h"

#include "zonesmith/maps/matching.h"

#include <algorithm>

namespace zonesmith::renaming {
namespace {

/// Null where it asks for none.
std::string* patternIn(Match& match, NameInMaps::Of of) {
    if (of == NameInMaps::Of::Property) {
        return match.property.empty() ? nullptr : &match.property;
    }
    std::optional<std::string>& pattern = of == NameInMaps::Of::Class ? match.type : match.name;
    return pattern ? &*pattern : nullptr;
}

/// `holder` is none for the project.
template <class Rule>
void addTwinsAmong(RenameDraft& draft, std::vector<Rule>& rules, const NameInMaps& name,
                   const std::optional<Spot>& holder) {
    for (std::size_t place = 0; place < rules.size(); ++place) {
        Rule twin = rules[place];
        std::string* pattern = patternIn(twin.match, name.of);
        if (!pattern || !losesMatch(*pattern, name.from, name.to) || (holder && twin.isShared)) {
            continue;
        }
        *pattern = patternFor(name.to);
        if (std::ranges::count(rules, twin) == 0) {
            draft.tell({holder, "Map rule, which takes both", name.from, name.to});
            rules.insert(rules.begin() + static_cast<std::ptrdiff_t>(++place), std::move(twin));
        }
    }
}

void addTwinsTo(RenameDraft& draft, MapRules& rules, const NameInMaps& name, const std::optional<Spot>& holder) {
    addTwinsAmong(draft, rules.objects, name, holder);
    // A tile object may have its class and properties from its tile.
    if (name.of != NameInMaps::Of::Object) {
        addTwinsAmong(draft, rules.tiles, name, holder);
    }
}

} // namespace

bool losesMatch(std::string_view pattern, std::string_view from, std::string_view to) {
    return matchesPattern(pattern, from) && !matchesPattern(pattern, to);
}

void addTwinRules(RenameDraft& draft, const NameInMaps& name) {
    if (name.levels.empty() || name.from.empty()) {
        return;
    }
    addTwinsTo(draft, draft.project().mapRules, name, std::nullopt);
    for (const std::size_t level : name.levels) {
        draft.edit(level, [&](Edit& edit) {
            if (std::optional<MapRules>& rules = edit.settings().map->rules) {
                addTwinsTo(draft, *rules, name, Spot{level});
            }
        });
    }
}

} // namespace zonesmith::renaming
