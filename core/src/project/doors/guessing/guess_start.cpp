#include "../sources.h"
#include "zonesmith/maps/name_words.h"
#include "zonesmith/project/door_guess.h"
#include "zonesmith/project/ways.h"

#include <map>
#include <set>

namespace zonesmith {

std::size_t guessStart(const Game& game, std::span<const Link> links) {
    using guessing::Meaning;
    const Ways ways(game, links, game.project->doors.linksNeighbours ? bordersOf(game) : std::vector<Border>());
    std::set<std::pair<std::size_t, ItemRef>> arrivals;
    std::vector<bool> isEntered(game.levels.size());
    for (const Link& link : links) {
        if (link.to && link.to->level != link.level) {
            isEntered[link.to->level] = true;
            arrivals.emplace(link.to->level, link.to->item.value_or(ItemRef{true, std::numeric_limits<Slot>::max()}));
        }
    }
    std::map<std::string, bool> isSpawnName;
    std::vector<bool> spawns;
    for (std::size_t level = 0; level < game.levels.size(); ++level) {
        // One that no door arrives at is there for the start.
        bool hasOwnSpawn = false;
        if (game.isKnown(level)) {
            doors::forEachThing(*game.levels[level].level, [&](const doors::Thing& thing) {
                const auto [known, isNew] = isSpawnName.try_emplace(thing.type.empty() ? thing.name : thing.type);
                if (isNew) {
                    const guessing::Words words(known->first);
                    known->second = words.count() <= 2 && words.say(Meaning::Spawn) && !words.say(Meaning::Actor);
                }
                hasOwnSpawn = hasOwnSpawn || (known->second && !arrivals.contains({level, thing.ref}));
            });
        }
        spawns.push_back(hasOwnSpawn);
    }
    const bool areSpawnsRare = 3 * static_cast<std::size_t>(std::ranges::count(spawns, true)) <= game.levels.size() + 1;
    // Where nothing hints at it, the level with most ways out serves.
    std::vector<std::tuple<int, std::ptrdiff_t, std::size_t>> likeliest;
    for (std::size_t level = 0; level < game.levels.size(); ++level) {
        const bool isFirstInOrder =
            level == 0 && (!game.mapOf(0).second.empty() || game.nameOf(0).find_first_of("01") != std::string::npos);
        const int hints = (spawns[level] && areSpawnsRare ? 3 : 0) + (isFirstInOrder ? 1 : 0) +
                          (guessing::Words(game.nameOf(level)).say(Meaning::Beginning) ? 2 : 0) +
                          (isEntered[level] || ways.from(level).empty() ? 0 : 1);
        likeliest.emplace_back(-hints, -std::ssize(ways.from(level)), level);
    }
    std::ranges::sort(likeliest);

    std::vector<bool> isCounted(game.levels.size());
    std::pair<std::size_t, std::size_t> widest; // How many levels it leads to, and which it is.
    for (const std::size_t level : ways.sourcesFirst()) {
        widest = std::max(widest, {ways.spreadFrom(level, isCounted).size(), level});
    }
    constexpr std::size_t mostTried = 64;
    for (const auto& [hints, waysOut, level] : std::span(likeliest).first(std::min(mostTried, likeliest.size()))) {
        std::vector<bool> isReached(game.levels.size());
        if (ways.spreadFrom(level, isReached).size() * 10 >= widest.first * 9) {
            return level;
        }
    }
    return widest.second;
}

} // namespace zonesmith
