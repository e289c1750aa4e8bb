#include "evidence.h"
#include "zonesmith/base/letter_case.h"
#include "zonesmith/model/map_facts.h"

#include <map>
#include <set>
#include <unordered_map>

namespace zonesmith::doors {
namespace {

/// Enough to go by, however large the game.
constexpr std::size_t mostDoorsAsked = 150;

/// The numbers of some of the links whose level is known, from all over the game.
std::vector<std::size_t> sampleOf(const Game& game, const Trial& trial) {
    std::vector<std::size_t> sample;
    for (std::size_t i = 0; i < trial.links.size(); i += trial.links.size() / mostDoorsAsked + 1) {
        if (trial.links[i].to && game.isKnown(trial.links[i].to->level)) {
            sample.push_back(i);
        }
    }
    return sample;
}

/// A source that a place may be known by, and the form of its value there.
using PlaceKey = std::pair<std::string, std::string>;

/// By loose value, the keys under which a level's things have it, and for each those things.
using PlaceIndex =
    std::unordered_map<std::string, std::map<PlaceKey, std::vector<std::pair<const Suspect*, std::string>>>>;

PlaceIndex indexPlaces(std::span<const Suspect> things) {
    constexpr std::size_t longest = 80;
    PlaceIndex index;
    for (const Suspect& one : things) {
        const auto add = [&](const std::string& text, const std::string& source, const std::string& form) {
            if (!text.empty() && text.size() <= longest) {
                index[loosely(withoutSuffix(text))][{source, form}].emplace_back(&one, withoutSuffix(text));
            }
        };
        add(std::string(sourceIdOf(one.thing.origin)), std::string(sources::id), "");
        add(one.thing.id, std::string(sources::id), "");
        for (const Sourced& value : one.values) {
            add(textOf(value.value), value.source, "");
        }
        for (const auto& [part, form] : formsOf(one.thing.name)) {
            add(part, std::string(sources::name), form);
        }
    }
    return index;
}

class PlaceGuess {
public:
    PlaceGuess(Evidence& evidence, const Trial& trial, const DoorConvention& convention) : evidence_(&evidence) {
        for (std::size_t i = 0; i < trial.links.size(); ++i) {
            doors_[trial.doors[i]] = trial.links[i].to ? std::optional(trial.links[i].to->level) : std::nullopt;
        }
        for (const std::size_t i : sampleOf(evidence.game(), trial)) {
            const Link& link = trial.links[i];
            ++asked_;
            if (convention.pattern.find("{place}") != std::string::npos) {
                tally(link, *trial.doors[i], "", link.said.place);
                continue;
            }
            tally(link, *trial.doors[i], std::string(sources::origin), evidence.directory.mapNameOf(link.level));
            for (const Sourced& one : trial.doors[i]->values) {
                if (one.source != link.levelSpelling.source && one.source != sources::type) {
                    tally(link, *trial.doors[i], one.source, textOf(one.value));
                }
            }
        }
    }

    /// Returns whether it found a place.
    bool applyTo(DoorConvention& convention) {
        double bestScore = 0;
        for (const auto& [key, found] : found_) {
            if (const double score = scoreOf(key.first, key.second, found); score > bestScore) {
                bestScore = score;
                convention.place = key.first;
                convention.placeKey = key.second.first == sources::name ? "" : key.second.first;
                convention.placeName = key.second.second;
                needsLoose_ = isHabit(found.count - found.exact, found.count);
            }
        }
        convention.isLoose = convention.isLoose || needsLoose_;
        return bestScore > 0;
    }

private:
    struct Found {
        std::size_t count = 0;
        std::size_t exact = 0;
        std::size_t landings = 0; ///< What was found is a door, or is called a spawn.
        std::set<std::string> values;
    };

    void tally(const Link& link, const Suspect& door, const std::string& source, const std::string& text) {
        if (text.empty()) {
            return;
        }
        ++given_[source];
        const auto [index, isNew] = indexes_.try_emplace(link.to->level);
        if (isNew) {
            index->second = indexPlaces(evidence_->suspectsIn(link.to->level));
        }
        const auto keys = index->second.find(loosely(withoutSuffix(text)));
        if (keys == index->second.end()) {
            return;
        }
        for (auto [key, holders] : keys->second) {
            // The door that leads back names the old level too, which is another convention.
            std::erase_if(holders, [&](const auto& holder) {
                return holder.first == &door || (source == sources::origin && doors_.contains(holder.first));
            });
            const auto isLanding = [&](const auto& holder) {
                return doors_.contains(holder.first) || evidence_->isCalled(holder.first->thing, Meaning::Spawn) ||
                       evidence_->isCalled(holder.first->thing, Meaning::Door);
            };
            // A name need only tell apart the doors between two levels.
            if (holders.size() > 1 && doors_.contains(holders.front().first)) {
                std::erase_if(holders, [&](const auto& holder) {
                    return !doors_.contains(holder.first) || doors_.at(holder.first) != link.level;
                });
            }
            if (holders.size() == 1 ||
                (source == sources::origin && !holders.empty() && std::ranges::all_of(holders, isLanding))) {
                Found& found = found_[{source, key}];
                ++found.count;
                found.exact += holders.front().second == withoutSuffix(text) ? 1 : 0;
                found.landings += isLanding(holders.front()) ? 1 : 0;
                found.values.insert(text);
            }
        }
    }

    /// 0 where the matches could be chance.
    double scoreOf(const std::string& source, const PlaceKey& key, const Found& found) {
        const guessing::Words& words = evidence_->wordsOf(source);
        const bool isSaid =
            source.empty() ||
            (!source.starts_with('@') && !words.say(Meaning::Unrelated) &&
             (words.say(Meaning::Destination) || words.say(Meaning::Spawn) || words.say(Meaning::Door)));
        const double share = static_cast<double>(found.count) / static_cast<double>(given_[source]);
        const double landings = static_cast<double>(found.landings) / static_cast<double>(found.count);
        // Small numbers are the id of something in any map.
        const bool areNumbers =
            std::ranges::all_of(found.values, [](const std::string& text) { return numberOf(text).has_value(); });
        const bool isEnough = isSaid ? share >= 0.5 && (!areNumbers || landings >= 0.7)
                              : source == sources::origin
                                  ? share >= 0.6 && found.count >= 2
                                  : share >= 0.9 && found.values.size() >= 2 && landings >= 0.9 && found.count >= 4 &&
                                        2 * found.count >= asked_;
        return isEnough ? static_cast<double>(found.count) * (1 + landings) *
                              (isSaid                      ? 1.5
                               : source == sources::origin ? 0.9
                                                           : 1) *
                              (key.second.empty() ? 1.02 : 1) * (key.first == sources::name ? 1.01 : 1)
                        : 0;
    }

    Evidence* evidence_;
    std::unordered_map<const Suspect*, std::optional<std::size_t>> doors_; ///< With the level of each.
    std::size_t asked_ = 0;
    bool needsLoose_ = false;
    std::map<std::size_t, PlaceIndex> indexes_;
    std::map<std::string, std::size_t> given_;
    std::map<std::pair<std::string, PlaceKey>, Found> found_;
};

/// The names that the y to go with this x may have.
std::vector<std::string> partnersOf(const std::string& source) {
    std::vector<std::string> partners;
    for (const auto& [x, y] :
         {std::pair{"x", "y"}, {"X", "Y"}, {"column", "row"}, {"Column", "Row"}, {"col", "row"}, {"Col", "Row"}}) {
        for (std::size_t at = source.find(x); at != std::string::npos; at = source.find(x, at + 1)) {
            partners.push_back(std::string(source).replace(at, std::string_view(x).size(), y));
        }
    }
    return partners;
}

/// Returns whether the doors have a pair of numbers that can be a position.
bool guessPosition(Evidence& evidence, const Trial& trial, DoorConvention& convention) {
    constexpr std::array<std::string_view, 9> otherPairs{"offset", "size",  "scale",    "speed", "veloc",
                                                         "dir",    "pivot", "parallax", "cam"};
    std::map<std::pair<std::string, std::string>, std::size_t> counts;
    const std::vector<std::size_t> sample = sampleOf(evidence.game(), trial);
    for (const std::size_t i : sample) {
        for (const Sourced& one : trial.doors[i]->values) {
            const std::string lower = lowerCase(one.source);
            if (one.source.starts_with('@') || std::ranges::any_of(otherPairs, [&](std::string_view word) {
                    return lower.find(word) != std::string::npos;
                })) {
                continue;
            }
            const std::size_t weight =
                evidence.says(one.source, Meaning::Destination) || evidence.says(one.source, Meaning::Spawn) ? 2 : 1;
            counts[{one.source, one.source}] += pairOf(one.value) ? weight : 0;
            for (const std::string& partner :
                 numberOf(one.value) ? partnersOf(one.source) : std::vector<std::string>()) {
                const std::vector<Sourced> other = valuesAt(trial.doors[i]->thing, partner);
                counts[{one.source, partner}] += !other.empty() && numberOf(other.front().value) ? weight : 0;
            }
        }
    }
    const auto best = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    if (counts.empty() || 2 * best->second <= sample.size()) {
        return false;
    }
    std::tie(convention.x, convention.y) = best->first;
    return true;
}

/// A body arrives within the map, and near the door that leads back.
void guessUnits(Evidence& evidence, DoorConvention& convention) {
    const Game& game = evidence.game();
    const Trial trial = evidence.tryOut(convention);
    double leastCost = std::numeric_limits<double>::infinity();
    for (const bool isYUp : {false, true}) {
        for (const DoorUnits units : {DoorUnits::Tiles, DoorUnits::Pixels}) {
            double cost = 0;
            for (const std::size_t i : sampleOf(game, trial)) {
                const Link& link = trial.links[i];
                const Level& level = *game.levels[link.to->level].level;
                const Box map = mapBoundsOf(level);
                if (!link.said.at || map.isEmpty()) {
                    continue;
                }
                const Vec2 at = inPixelsOf(level, *link.said.at, units, isYUp);
                double nearest = 0.5;
                for (const Link& back : linksFrom(trial.links, link.to->level)) {
                    if (const Vec2 way = arrivalAt(level, back.door) - at; back.to && back.to->level == link.level) {
                        nearest = std::min(nearest, length(way) / std::max({map.width(), map.height(), 1.0}));
                    }
                }
                cost += map.contains(at) ? nearest : 1;
            }
            // The top is the usual start, and a game that counts from the bottom must show it clearly.
            if (cost < leastCost * (isYUp && !convention.isYUp ? 0.6 : 1)) {
                leastCost = cost;
                convention.units = units;
                convention.isYUp = isYUp;
            }
        }
    }
}

bool haveOwnSpawns(Evidence& evidence, const Trial& trial) {
    const std::vector<std::size_t> sample = sampleOf(evidence.game(), trial);
    const auto withSpawn = std::ranges::count_if(sample, [&](std::size_t i) {
        return std::ranges::any_of(evidence.suspectsIn(trial.links[i].to->level), [&](const Suspect& one) {
            const guessing::Words& words = evidence.wordsOf(one.thing.type.empty() ? one.thing.name : one.thing.type);
            return words.say(Meaning::Spawn) && !words.say(Meaning::Actor) &&
                   !std::ranges::binary_search(trial.doors, &one);
        });
    });
    return 10 * static_cast<std::size_t>(withSpawn) >= 9 * sample.size();
}

} // namespace

bool arriveAtWayBack(Evidence& evidence, const Trial& trial) {
    return trial.countAway() > 0 && 10 * trial.countReturns() >= 9 * trial.countAway() &&
           !haveOwnSpawns(evidence, trial);
}

void guessArrival(Evidence& evidence, const Trial& trial, DoorConvention& convention) {
    if (convention.pattern.find("{x}") != std::string::npos ||
        (convention.pattern.find("{place}") == std::string::npos && guessPosition(evidence, trial, convention))) {
        guessUnits(evidence, convention);
        return;
    }
    if (convention.levelBy == LevelBy::Next || PlaceGuess(evidence, trial, convention).applyTo(convention)) {
        return;
    }
    // What follows the level is no place after all.
    if (const std::size_t place = convention.pattern.find("{place}"); place != std::string::npos) {
        convention.pattern = convention.pattern.substr(0, place) + '*';
    }
    if (arriveAtWayBack(evidence, trial)) {
        convention.place = sources::wayBack;
    }
}

} // namespace zonesmith::doors
