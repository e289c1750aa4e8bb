#include "link_reader.h"

#include "text_pattern.h"
#include "zonesmith/maps/matching.h"

#include <map>

namespace zonesmith::doors {
namespace {

std::string filledIn(std::string form, const std::string& value) {
    const std::size_t gap = form.find("{}");
    return gap == std::string::npos || value.empty() ? (form.empty() || value.empty() ? value : form)
                                                     : form.replace(gap, 2, value);
}

void arriveAt(const Game& game, Link& link, ItemRef place) {
    const Level& level = *game.levels[link.to->level].level;
    link.to->item = place;
    link.to->at = arrivalAt(level, place);
    // A door often hangs over the edge.
    const Box extent = place.isMarker ? Box::around(*link.to->at, 0) : boundsOf(level.zones[place.slot].shape);
    if (const Box map = mapBoundsOf(level); !map.isEmpty() && !map.intersects(extent)) {
        link.state = LinkState::Outside;
    }
}

/// Once the link has its level.
void findArrival(Directory& directory, const DoorConvention& how, Link& link) {
    const Game& game = directory.game();
    if (!game.isKnown(link.to->level)) {
        link.state = LinkState::Unknown;
        return;
    }
    const Level& level = *game.levels[link.to->level].level;
    if (!link.said.place.empty()) {
        const std::optional<ItemRef> itself = link.to->level == link.level ? std::optional(link.door) : std::nullopt;
        if (const auto place = directory.placeIn(link.to->level, filledIn(how.placeName, link.said.place), how.placeKey,
                                                 how.isLoose, itself)) {
            arriveAt(game, link, *place);
        } else {
            link.state = LinkState::NoPlace;
        }
    } else if (link.said.at) {
        link.to->at = inPixelsOf(level, *link.said.at, how.units, how.isYUp);
        if (const Box map = mapBoundsOf(level); !map.isEmpty() && !map.contains(*link.to->at)) {
            link.state = LinkState::Outside;
        }
    }
}

void followDrawn(Directory& directory, const DoorConventions& conventions, Link& link) {
    const std::string& name = link.said.level;
    if (const auto level = name.empty() ? link.level : directory.levelCalled(name);
        level && !link.said.leadsNowhere()) {
        link.to = {*level};
        findArrival(directory, {}, link);
    } else if (!name.empty() && directory.game().project->file.empty()) {
        link.state = LinkState::Unknown;
    } else {
        link.state = std::ranges::count(conventions.scenes, name) > 0 ? LinkState::Scene : LinkState::NoLevel;
    }
}

const std::string& firstSourceOf(const DoorConvention& how) {
    return !how.level.empty() ? how.level : !how.place.empty() && how.place != sources::wayBack ? how.place : how.x;
}

Spelling spellingOf(const Sourced& found, std::string_view text, std::string_view part) {
    return {found.source, part.empty() ? 0 : static_cast<std::size_t>(part.data() - text.data()), part.size()};
}

/// Returns whether the first source has a value that the convention can read.
bool readFirstSource(const DoorConvention& how, const Thing& thing, Link& link) {
    for (const Sourced& found : valuesAt(thing, firstSourceOf(how))) {
        if (how.level.empty()) {
            return true;
        }
        const std::string text = textOf(found.value);
        const std::optional<PatternParts> parts =
            how.pattern.empty() ? PatternParts{.level = trimmed(text)} : takeApart(how.pattern, text);
        if (parts) {
            link.said.level = parts->level;
            link.levelSpelling = spellingOf(found, text, parts->level);
            link.said.place = parts->place;
            link.placeSpelling = parts->place.empty() ? Spelling() : spellingOf(found, text, parts->place);
            link.said.at = pairOf(Array{std::string(parts->x), std::string(parts->y)});
            return true;
        }
    }
    return false;
}

void readArrival(const Directory& directory, const DoorConvention& how, const Thing& thing, Link& link) {
    const auto first = [&](const std::string& source) {
        std::vector<Sourced> values = valuesAt(thing, source);
        return values.empty() ? Sourced() : std::move(values.front());
    };
    if (link.said.place.empty() && how.place == sources::origin) {
        link.said.place = directory.mapNameOf(link.level);
    } else if (const Sourced place = first(how.place); link.said.place.empty() && !textOf(place.value).empty()) {
        const std::string text = textOf(place.value);
        link.said.place = trimmed(text);
        link.placeSpelling = spellingOf(place, text, trimmed(text));
    }
    if (!link.said.at && !how.x.empty()) {
        const Value x = first(how.x).value;
        const Value y = how.x == how.y ? Value() : first(how.y).value;
        link.said.at = pairOf(how.x == how.y ? x : Array{x, y});
        // What is no position names no place either, and so is reported.
        if (!link.said.at && link.said.place.empty() && !(textOf(x) + textOf(y)).empty()) {
            link.said.place = how.x == how.y ? textOf(x) : textOf(x) + ", " + textOf(y);
        }
    }
}

std::optional<std::size_t> findLevel(Directory& directory, const DoorConvention& how, const Link& link) {
    const std::string name = filledIn(how.levelName, link.said.level);
    switch (how.levelBy) {
    case LevelBy::Name:
        if (how.level.empty() || (!how.pattern.empty() && how.pattern.find("{level}") == std::string::npos)) {
            return link.said.leadsNowhere() ? std::nullopt : std::optional(link.level);
        }
        return directory.levelSpelled(name, link.level, how.isLoose);
    case LevelBy::Property: return directory.levelWith(how.levelKey, name, how.isLoose);
    case LevelBy::Number:
        return directory.levelNumbered(numberOf(name).value_or(how.firstNumber - 1) - how.firstNumber, link.level);
    case LevelBy::Next: return directory.levelAfter(link.level);
    case LevelBy::Place: break;
    }
    return std::nullopt;
}

void followRead(Directory& directory, const DoorConventions& conventions, const DoorConvention& how, Link& link) {
    const auto isScene = [&](const std::string& scene) {
        return how.isLoose ? loosely(scene) == loosely(link.said.level) : scene == link.said.level;
    };
    // A level that could not be read may have the place or the property.
    const auto unlessUnknown = [&](LinkState state) { return directory.knowsAllLevels() ? state : LinkState::Unknown; };
    if (const std::optional<std::size_t> level = findLevel(directory, how, link)) {
        link.to = {*level};
        findArrival(directory, how, link);
    } else if (how.levelBy == LevelBy::Place && !link.said.place.empty()) {
        link.to = directory.placeAnywhere(filledIn(how.placeName, link.said.place), how.placeKey, how.isLoose,
                                          {link.level, link.door});
        if (link.to) {
            arriveAt(directory.game(), link, *link.to->item);
        } else {
            link.state = unlessUnknown(LinkState::NoPlace);
        }
    } else if (how.levelBy == LevelBy::Next || std::ranges::any_of(conventions.scenes, isScene)) {
        link.state = LinkState::Scene;
    } else {
        link.state = how.levelBy == LevelBy::Property && !link.said.level.empty() ? unlessUnknown(LinkState::NoLevel)
                                                                                  : LinkState::NoLevel;
    }
}

/// The text of a door that its convention's pattern does not fit, as after a slip of the keys.
std::optional<Sourced> garbledText(const DoorConvention& how, const Thing& thing, bool isSurelyDoor) {
    const std::string_view command = commandOf(how.pattern);
    for (Sourced& found : valuesAt(thing, how.level)) {
        if (isSurelyDoor || (!command.empty() && trimmed(found.value.text()).starts_with(command))) {
            return std::move(found);
        }
    }
    return isSurelyDoor && !how.skipsEmpty ? std::optional(Sourced()) : std::nullopt;
}

} // namespace

std::optional<Link> readLink(Directory& directory, const DoorConventions& conventions, std::size_t level,
                             const Thing& thing) {
    const Link blank{.level = level, .door = thing.ref};
    if (!thing.ref.isMarker && thing.level.zones[thing.ref.slot].door) {
        Link link = blank;
        link.said = *thing.level.zones[thing.ref.slot].door;
        followDrawn(directory, conventions, link);
        return link;
    }
    // A later convention may still make sense of what an earlier one finds broken.
    std::optional<Link> unreadable;
    for (std::size_t number = 0; number < conventions.list.size(); ++number) {
        const DoorConvention& how = conventions.list[number];
        if (!fits(how.match, thing) ||
            (!how.inLevel.empty() && !matchesPattern(how.inLevel, directory.game().nameOf(level)))) {
            continue;
        }
        const bool isSurelyDoor = how.match.type || how.match.name;
        Link link = blank;
        link.convention = number;
        if (firstSourceOf(how).empty() ? how.match == Match() : !readFirstSource(how, thing, link)) {
            if (const auto garbled = unreadable ? std::nullopt : garbledText(how, thing, isSurelyDoor)) {
                link.said.level = textOf(garbled->value);
                link.state = LinkState::NoLevel;
                unreadable = how.skipsEmpty && link.said.level.empty() ? std::nullopt : std::optional(link);
            }
            continue;
        }
        readArrival(directory, how, thing, link);
        const bool isEmpty =
            how.levelBy != LevelBy::Next &&
            (how.level.empty() || !how.pattern.empty() ? link.said.leadsNowhere() : link.said.level.empty());
        if (!isEmpty) {
            followRead(directory, conventions, how, link);
            return link;
        }
        if (!how.skipsEmpty && !unreadable) {
            link.state = LinkState::NoLevel;
            unreadable = link;
        }
    }
    return unreadable;
}

void findWaysBack(const Game& game, const DoorConventions& conventions, std::span<Link> links) {
    std::map<std::pair<std::size_t, std::size_t>, std::vector<Link*>> between;
    const auto wantsWayBack = [&](const Link& link) {
        return link.convention && conventions.list[*link.convention].place == sources::wayBack &&
               link.state == LinkState::Sound && !link.to->at;
    };
    if (std::ranges::none_of(links, wantsWayBack)) {
        return;
    }
    for (Link& link : links) {
        if (link.to) {
            between[{link.level, link.to->level}].push_back(&link);
        }
    }
    // Several doors between two levels pair off from top to bottom, and from left to right.
    for (auto& [ends, doors] : between) {
        std::ranges::stable_sort(doors, {}, [&](const Link* link) {
            const Vec2 at = arrivalAt(*game.levels[link->level].level, link->door);
            return at.x + at.y;
        });
    }
    for (const auto& [ends, doors] : between) {
        const auto back = between.find({ends.second, ends.first});
        const bool isLocal = ends.first == ends.second;
        for (std::size_t i = 0; i < doors.size(); ++i) {
            if (!wantsWayBack(*doors[i])) {
                continue;
            }
            if (back == between.end()) {
                doors[i]->state = LinkState::NoPlace;
            } else {
                const std::size_t partner = isLocal ? (i + 1) % doors.size() : std::min(i, back->second.size() - 1);
                arriveAt(game, *doors[i], back->second[partner]->door);
            }
        }
    }
}

void settleNamesakes(Directory& directory, const DoorConventions& conventions, std::span<Link> links) {
    for (Link& link : links) {
        if (!link.convention || !link.to || !link.to->item || link.to->level == link.level || link.said.place.empty()) {
            continue;
        }
        const DoorConvention& how = conventions.list[*link.convention];
        const std::span<const Spot> namesakes =
            directory.placesIn(link.to->level, filledIn(how.placeName, link.said.place), how.placeKey, how.isLoose);
        for (const Link& back : namesakes.size() > 1 ? linksFrom(links, link.to->level) : std::span<const Link>()) {
            if (back.to && back.to->level == link.level && std::ranges::count(namesakes, back.door, &Spot::item) > 0) {
                link.state = LinkState::Sound;
                arriveAt(directory.game(), link, back.door);
                break;
            }
        }
    }
}

Vec2 inPixelsOf(const Level& level, Vec2 position, DoorUnits units, bool isYUp) {
    const Box map = mapBoundsOf(level);
    const double bottom = map.isEmpty() ? 0 : map.max.y;
    if (units == DoorUnits::Pixels) {
        return {position.x, isYUp ? bottom - position.y : position.y};
    }
    const std::optional<MapSource>& source = level.settings.map;
    const CellGrid grid = (source ? source->seen.grid : std::nullopt).value_or(CellGrid{{8, 8}, {16, 0}, {0, 16}});
    Vec2 at = grid.first + grid.across * position.x + grid.down * position.y;
    if (std::fmod(std::floor(grid.stagger.y != 0 ? position.x : position.y), 2) != 0) {
        at = at + grid.stagger;
    }
    return {at.x, isYUp ? bottom - at.y : at.y};
}

} // namespace zonesmith::doors
