#include "evidence.h"
#include "zonesmith/maps/matching.h"

#include <map>
#include <set>

namespace zonesmith::doors {
namespace {

Match matchForSortOf(const Thing& thing) {
    return thing.type.empty() ? Match{.name = patternFor(thing.name)} : Match{.type = patternFor(thing.type)};
}

struct PlaceTally {
    std::size_t values = 0;
    std::size_t arrivals = 0; ///< Values that name something which a body could arrive at.
    std::size_t away = 0;
};

/// Doors of one class that find each other by a shared value, or by one's "target" being the other's "id".
std::optional<DoorConvention> pairingAmong(std::span<const Suspect* const> doors) {
    constexpr std::size_t mostSources = 16;
    std::map<std::string, std::multimap<std::string, const Suspect*>> bySource;
    for (const Suspect* door : doors) {
        for (const Sourced& one : door->values) {
            if (!textOf(one.value).empty() && one.source != sources::type &&
                (bySource.size() < mostSources || bySource.contains(one.source))) {
                bySource[one.source].emplace(textOf(one.value), door);
            }
        }
    }
    std::optional<DoorConvention> best;
    std::size_t most = std::max<std::size_t>(3, doors.size() * 7 / 10);
    for (const auto& [source, given] : bySource) {
        for (const auto& [key, known] : bySource) {
            std::size_t paired = 0;
            for (const auto& [value, door] : given) {
                std::vector<const Suspect*> others;
                for (auto one = known.lower_bound(value);
                     one != known.end() && one->first == value && others.size() < 2; ++one) {
                    if (one->second != door) {
                        others.push_back(one->second);
                    }
                }
                paired += others.size() == 1 && others.front()->level != door->level ? 1 : 0;
            }
            // The names tell which of two ways round is meant.
            const bool isBetterNamed = best && paired == most && guessing::Words(source).say(Meaning::Destination);
            if (paired > most || isBetterNamed) {
                most = paired;
                best = {.match = matchForSortOf(doors.front()->thing),
                        .place = source,
                        .levelBy = LevelBy::Place,
                        .placeKey = key};
            }
        }
    }
    return best;
}

void proposePairings(Evidence& evidence, std::vector<DoorConvention>& conventions) {
    std::map<std::string, std::vector<const Suspect*>> bySort;
    for (const Suspect& suspect : evidence.suspects) {
        const std::string& sort = suspect.thing.type.empty() ? suspect.thing.name : suspect.thing.type;
        if (!suspect.isTaken && !suspect.isBroken && evidence.says(sort, Meaning::Door)) {
            bySort[sort].push_back(&suspect);
        }
    }
    for (const auto& [sort, doors] : bySort) {
        if (std::optional<DoorConvention> pairing = pairingAmong(doors)) {
            conventions.push_back(std::move(*pairing));
        }
    }
}

} // namespace

std::vector<DoorConvention> proposeWaysToPlaces(Evidence& evidence) {
    // By class and source.
    std::map<std::pair<std::string, std::string>, PlaceTally> tallies;
    for (const Suspect& suspect : evidence.suspects) {
        const Thing& thing = suspect.thing;
        const bool isDoor = evidence.says(thing.type.empty() ? thing.name : thing.type, Meaning::Door);
        for (const Sourced& one : suspect.isTaken ? std::span<const Sourced>() : suspect.values) {
            const guessing::Words& words = evidence.wordsOf(one.source);
            if (one.source.starts_with('@') || one.value.text().empty() || words.say(Meaning::Unrelated) ||
                words.say(Meaning::Origin) ||
                (!isDoor && !words.say(Meaning::Door) && !words.say(Meaning::Destination))) {
                continue;
            }
            PlaceTally& tally = tallies[{thing.type, one.source}];
            ++tally.values;
            const std::optional<Spot> spot =
                evidence.directory.placeAnywhere(one.value.text(), "", false, {suspect.level, thing.ref});
            if (!spot || *spot == Spot{suspect.level, thing.ref}) {
                continue;
            }
            // A door also names its key, and a switch its door.
            const Thing target(*evidence.game().levels[spot->level].level, *spot->item);
            const bool isTwin = target.type == thing.type && (isDoor || spot->level != suspect.level);
            const bool isLanding = isDoor && !evidence.says(target.type, Meaning::Actor) &&
                                   !evidence.says(target.type, Meaning::Fixture) &&
                                   (evidence.isCalled(target, Meaning::Spawn) ||
                                    evidence.isCalled(target, Meaning::Door) || words.say(Meaning::Destination));
            tally.arrivals += isTwin || isLanding ? 1 : 0;
            tally.away += spot->level == suspect.level ? 0 : 1;
        }
    }
    std::vector<DoorConvention> conventions;
    for (const auto& [key, tally] : tallies) {
        const auto& [type, source] = key;
        const bool isLdtk = std::ranges::any_of(evidence.game().project->levels,
                                                [](const ProjectLevel& level) { return !level.part.empty(); });
        if (2 * tally.arrivals >= tally.values) {
            conventions.push_back({.match = type.empty() ? Match() : Match{.type = patternFor(type)},
                                   .place = source,
                                   .levelBy = tally.away > 0 || isLdtk ? LevelBy::Place : LevelBy::Name});
        }
    }
    proposePairings(evidence, conventions);
    return conventions;
}

std::vector<DoorConvention> proposeWaysToPositions(Evidence& evidence, std::span<const DoorConvention> known) {
    std::vector<DoorConvention> conventions;
    for (const Suspect& suspect : evidence.suspects) {
        const Thing& thing = suspect.thing;
        if (suspect.isTaken || suspect.isBroken ||
            !evidence.says(thing.type.empty() ? thing.name : thing.type, Meaning::Door)) {
            continue;
        }
        DoorConvention local{.match = matchForSortOf(thing)};
        for (const Sourced& one : suspect.values) {
            if (const auto same = std::ranges::find(known, one.source, &DoorConvention::x); same != known.end()) {
                local = {.match = local.match, .x = same->x, .y = same->y, .units = same->units, .isYUp = same->isYUp};
            } else if (local.x.empty() && pairOf(one.value) && evidence.says(one.source, Meaning::Destination)) {
                local.x = local.y = one.source;
            }
        }
        if (!local.x.empty() && std::ranges::count(conventions, local) == 0) {
            conventions.push_back(std::move(local));
        }
    }
    return conventions;
}

std::vector<DoorConvention> proposeExits(Evidence& evidence) {
    const Game& game = evidence.game();
    std::size_t ordered = 0;
    for (std::size_t level = 0; level < game.levels.size(); ++level) {
        ordered +=
            !game.mapOf(level).second.empty() || game.nameOf(level).find_first_of("0123456789") != std::string::npos
                ? 1
                : 0;
    }
    std::map<std::string, std::pair<Match, std::set<std::size_t>>> exits;
    for (const Suspect& suspect : evidence.suspects) {
        const std::string& sort = suspect.thing.type.empty() ? suspect.thing.name : suspect.thing.type;
        const guessing::Words& words = evidence.wordsOf(sort);
        if (!suspect.isTaken && words.say(Meaning::Exit) && words.count() <= 3 && !words.say(Meaning::Fixture) &&
            !words.say(Meaning::Patrol)) {
            auto& [match, levels] = exits[sort];
            match = matchForSortOf(suspect.thing);
            levels.insert(suspect.level);
        }
    }
    const auto commonest =
        std::ranges::max_element(exits, {}, [](const auto& entry) { return entry.second.second.size(); });
    if (exits.empty()) {
        return {};
    }
    // The map may say which is next.
    const auto& [match, levels] = commonest->second;
    std::map<std::string, std::size_t> successors;
    for (const std::size_t level : levels) {
        const std::optional<MapSource>& map = game.levels[level].level->settings.map;
        for (const Member& property : map ? map->seen.facts.map.properties : Object()) {
            const bool isOther =
                evidence.directory.levelSpelled(property.value.text(), level, false).value_or(level) != level;
            if (isOther && !evidence.says(property.name, Meaning::Origin) &&
                !evidence.says(property.name, Meaning::Unrelated) && 2 * ++successors[property.name] > levels.size()) {
                return {{.match = match, .skipsEmpty = true, .level = std::string(sources::ofMap) + property.name}};
            }
        }
    }
    if (ordered < 2 || 2 * ordered < game.levels.size() || 2 * levels.size() < ordered) {
        return {};
    }
    return {{.match = match, .levelBy = LevelBy::Next}};
}

} // namespace zonesmith::doors
