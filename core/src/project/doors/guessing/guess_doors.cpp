#include "evidence.h"
#include "zonesmith/maps/matching.h"
#include "zonesmith/project/borders.h"
#include "zonesmith/project/door_guess.h"

#include <set>

namespace zonesmith {
namespace doors {
namespace {

/// Where most objects that could be doors say nothing, saying nothing is how one is not a door.
bool isOftenEmpty(const Trial& trial) {
    const auto empty = std::ranges::count_if(
        trial.links, [](const Link& link) { return !link.to && link.said.level.empty() && link.said.place.empty(); });
    return empty > 1 && 4 * static_cast<std::size_t>(empty) > trial.links.size();
}

/// A door or two that an earlier convention finds broken are slips, and no convention of their own.
bool readsMore(const Trial& trial) {
    std::size_t mended = 0;
    for (std::size_t i = 0; i < trial.links.size(); ++i) {
        if (trial.links[i].to && (!trial.doors[i]->isBroken || ++mended > 2)) {
            return true;
        }
    }
    return false;
}

/// Some games name a place only where the way back would not do.
bool needsWayBackToo(Evidence& evidence, const Trial& trial, const DoorConvention& convention) {
    if (convention.level.empty() || convention.place.empty() || convention.place.starts_with('@') ||
        convention.place.find('.') != std::string::npos) {
        return false;
    }
    const auto unplaced = std::ranges::count_if(trial.doors, [&](const Suspect* door) {
        return !hasProperty({.property = convention.place}, door->thing.properties);
    });
    const bool hasZero = std::ranges::any_of(trial.doors, [&](const Suspect* door) {
        const Value* place = door->thing.properties.find(convention.place);
        return place != nullptr && numberOf(*place) == 0 && convention.placeKey != sources::id;
    });
    return !hasZero && unplaced > 1 && 4 * unplaced >= std::ssize(trial.doors) && arriveAtWayBack(evidence, trial);
}

/// Games that join their maps by doors often keep a world only to see them side by side.
bool walksOverEdges(const Game& game, std::span<const Link> links) {
    std::set<std::pair<std::size_t, std::size_t>> joined;
    for (const Link& link : links) {
        if (link.to) {
            joined.insert(std::minmax(link.level, link.to->level));
        }
    }
    const std::vector<Border> borders = bordersOf(game);
    const auto withDoors = std::ranges::count_if(
        borders, [&](const Border& border) { return joined.contains(std::minmax(border.first, border.second)); });
    return 3 * static_cast<std::size_t>(withDoors) < borders.size();
}

} // namespace
} // namespace doors

DoorConventions guessDoors(const Game& game) {
    using namespace doors;
    DoorConventions guessed{.scenes = game.project->doors.scenes, .unknown = game.project->doors.unknown};
    Evidence evidence(game);
    const auto adopt = [&](std::vector<DoorConvention> proposals) {
        for (DoorConvention& convention : proposals) {
            // To have no name is not to have an empty destination.
            convention.skipsEmpty = convention.skipsEmpty || (convention.level.starts_with('@') &&
                                                              !convention.match.type && !convention.match.name);
            const Trial trial = evidence.tryOut(convention);

            if (trial.links.empty() || (!readsMore(trial) && !guessed.list.empty())) {
                continue;
            }
            convention.skipsEmpty = convention.skipsEmpty || isOftenEmpty(trial);
            if (convention.levelBy != LevelBy::Place && convention.place.empty() && convention.x.empty() &&
                !convention.level.starts_with(sources::ofMap)) {
                guessArrival(evidence, trial, convention);
            }
            evidence.take(trial);
            if (needsWayBackToo(evidence, trial, convention)) {
                DoorConvention named = convention;
                named.match.property = convention.place;
                guessed.list.push_back(std::move(named));
                convention.place = sources::wayBack;
                convention.placeKey = convention.placeName = "";
            }
            guessed.list.push_back(std::move(convention));
        }
    };
    adopt(proposeWaysToLevels(evidence));
    adopt(proposeWaysToPlaces(evidence));
    adopt(proposeWaysToPositions(evidence, guessed.list));
    const std::vector<Link> links = linksOf(game, guessed);
    guessed.linksNeighbours = walksOverEdges(game, links);
    const auto leadsAway = [](const Link& link) { return link.to && link.to->level != link.level; };
    if (!guessed.linksNeighbours &&
        2 * static_cast<std::size_t>(std::ranges::count_if(links, leadsAway)) < game.levels.size()) {
        adopt(proposeExits(evidence));
    }
    // An earlier convention may take all of a later one's doors.
    const std::vector<Link> read = linksOf(game, guessed);
    for (std::size_t number = guessed.list.size(); number-- > 0;) {
        if (std::ranges::count(read, number, &Link::convention) == 0) {
            guessed.list.erase(guessed.list.begin() + static_cast<std::ptrdiff_t>(number));
        }
    }
    return guessed;
}

} // namespace zonesmith
