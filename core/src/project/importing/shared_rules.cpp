#include "shared_rules.h"

#include "zonesmith/maps/matching.h"
#include "zonesmith/maps/roles.h"
#include "zonesmith/project/parallel.h"

namespace zonesmith::importing {
namespace {

template <class Rule> struct Proposal {
    Rule rule;
    std::vector<std::size_t> proposers; ///< Ascending.
};

bool isAboutTheSame(const ObjectRule& a, const ObjectRule& b) {
    return a.match == b.match && a.form == b.form && a.byShapes == b.byShapes;
}

bool isAboutTheSame(const TileRule& a, const TileRule& b) {
    return a.match == b.match && a.ids == b.ids && a.byShapes == b.byShapes;
}

/// Each once, and after all that came before it in the map that first proposed it.
template <class Rule>
std::vector<Proposal<Rule>> proposalsOf(std::span<const GuessedMap* const> maps, std::vector<Rule> MapRules::* list) {
    std::vector<Proposal<Rule>> proposals;
    for (std::size_t map = 0; map < maps.size(); ++map) {
        std::ptrdiff_t earliest = 0;
        for (const Rule& rule : maps[map]->rules.*list) {
            auto same = std::ranges::find(proposals, rule, &Proposal<Rule>::rule);
            if (same == proposals.end()) {
                same = proposals.insert(proposals.begin() + earliest, {rule});
            }
            same->proposers.push_back(map);
            earliest = std::max(earliest, same - proposals.begin() + 1);
        }
    }
    return proposals;
}

/// How many more of the things that the rule matches would have its outcome in this map than not.
int opinionOn(const ObjectRule& rule, const GuessedMap& voter) {
    int balance = 0;
    for (const MapLayer& layer : voter.map.layers) {
        for (const MapThing& thing : layer.things) {
            if (matches(rule, layer, thing) && canBe(thing.form, rule.role)) {
                balance += roleOf(voter.rules, layer, thing) == rule.role ? 1 : -1;
            }
        }
    }
    return balance;
}

int opinionOn(const TileRule& rule, const GuessedMap& voter) {
    int balance = 0;
    for (const TileLayer& layer : voter.map.tileLayers) {
        for (const auto& [gid, tile] : layer.tiles) {
            if (matches(rule, layer, tile)) {
                const TileRule* own = ruleFor(voter.rules, layer, tile);
                balance += (own ? own->terrain : std::nullopt) == rule.terrain ? 1 : -1;
            }
        }
    }
    return balance;
}

template <class Rule>
bool isCarried(const Proposal<Rule>& proposal, std::span<const GuessedMap* const> maps, bool makesWalls) {
    constexpr std::size_t mostAsked = 48;
    const std::size_t stride = maps.size() / mostAsked + 1;
    auto balance = static_cast<std::ptrdiff_t>(proposal.proposers.size());
    for (std::size_t map = 0; map < maps.size() && 2 * proposal.proposers.size() < maps.size(); map += stride) {
        // A map in which no walls were found has no better idea.
        if (!std::ranges::binary_search(proposal.proposers, map) && (!makesWalls || hasSolidRules(maps[map]->rules))) {
            balance += std::clamp(opinionOn(proposal.rule, *maps[map]), -1, 1) * static_cast<std::ptrdiff_t>(stride);
        }
    }
    return balance >= 0;
}

template <class Rule, class MakesWalls>
std::vector<Rule> rulesCarried(std::span<const GuessedMap* const> maps, std::vector<Rule> MapRules::* list,
                               MakesWalls makesWalls) {
    const std::vector<Proposal<Rule>> proposals = proposalsOf(maps, list);
    std::vector<std::uint8_t> isKept(proposals.size());
    forEachInParallel(proposals.size(), [&](std::size_t i) {
        const Proposal<Rule>& own = proposals[i];
        const auto beatsIt = [&](const Proposal<Rule>& other) {
            return std::pair(other.proposers.size(), &other) > std::pair(own.proposers.size(), &own) &&
                   isAboutTheSame(other.rule, own.rule);
        };
        isKept[i] = std::ranges::none_of(proposals, beatsIt) && isCarried(own, maps, makesWalls(own.rule)) ? 1 : 0;
    });
    std::vector<Rule> rules;
    for (std::size_t i = 0; i < proposals.size(); ++i) {
        if (isKept[i] != 0) {
            rules.push_back(proposals[i].rule);
        }
    }
    return rules;
}

} // namespace

MapRules agreeOnRules(std::span<const GuessedMap* const> maps) {
    MapRules rules{.objects = rulesCarried(maps, &MapRules::objects,
                                           [](const ObjectRule& rule) { return rule.role == Role::Solid; }),
                   .tiles = rulesCarried(maps, &MapRules::tiles,
                                         [](const TileRule& rule) { return rule.terrain == TerrainKind::Solid; })};
    // The last rule that matches decides, so exceptions must follow the rules for whole layers and groups.
    std::ranges::stable_sort(rules.objects, {}, [](const ObjectRule& rule) {
        return rule.form                     ? 1 + (rule.match.type ? 1 : 0) + (rule.match.name ? 1 : 0)
               : rule.match.property.empty() ? 0
                                             : 4;
    });
    return rules;
}

} // namespace zonesmith::importing
