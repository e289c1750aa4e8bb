#include "sources.h"
#include "zonesmith/model/names_in_words.h"
#include "zonesmith/project/door_guess.h"

#include <set>

namespace zonesmith {
namespace doors {
namespace {

using words::inQuotes;

std::string sourceInWords(const std::string& source, const std::string& owner = "their") {
    if (source.starts_with(sources::ofMap)) {
        return "the map's " + inQuotes(source.substr(sources::ofMap.size()));
    }
    return owner + (source.starts_with('@') ? ' ' + source.substr(1) : ' ' + inQuotes(source));
}

std::string subjectInWords(const Match& match) {
    std::string text = "Objects";
    text += match.name ? " named " + inQuotes(*match.name) : "";
    text += match.type ? " of class " + inQuotes(*match.type) : "";
    text += match.property.empty() ? "" : " with " + inQuotes(match.property);
    return text + (match.layer ? " on " + inQuotes(*match.layer) : "");
}

std::string levelInWords(const DoorConvention& how) {
    const std::string source =
        sourceInWords(how.level) + (how.levelName.empty() ? "" : ", as in " + inQuotes(how.levelName));
    switch (how.levelBy) {
    case LevelBy::Next: return "the next level";
    case LevelBy::Place: return "the object, in any level,";
    case LevelBy::Number: return "the level whose number from " + std::to_string(how.firstNumber) + " is in " + source;
    case LevelBy::Property: return "the map whose " + inQuotes(how.levelKey) + " is in " + source;
    case LevelBy::Name: break;
    }
    return how.level.empty() ? "their own level" : "the level in " + source;
}

std::string arrivalInWords(const DoorConvention& how) {
    const std::string key = how.placeKey.empty()            ? "id or name"
                            : how.placeKey.starts_with('@') ? how.placeKey.substr(1)
                                                            : inQuotes(how.placeKey);
    const std::string form = how.placeName.empty() ? "" : ", as in " + inQuotes(how.placeName);
    if (how.place == sources::wayBack) {
        return ", at the door that leads back";
    }
    if (how.levelBy == LevelBy::Place) {
        return " that " + sourceInWords(how.place) + " names" + (how.placeKey.empty() ? "" : " by its " + key) + form;
    }
    if (!how.place.empty()) {
        return ", at the object whose " + key +
               (how.place == sources::origin ? " is the level that they are in"
                                             : " is in " + sourceInWords(how.place)) +
               form;
    }
    const std::string units =
        std::string(doorUnitNames[static_cast<std::size_t>(how.units)]) + (how.isYUp ? " from the bottom" : "");
    if (!how.x.empty()) {
        return ", at " + sourceInWords(how.x) + (how.x == how.y ? "" : " and " + inQuotes(how.y)) + " in " + units;
    }
    return how.pattern.find("{x}") == std::string::npos ? "" : ", in " + units;
}

} // namespace
} // namespace doors

std::string describeConvention(const DoorConvention& convention) {
    return doors::subjectInWords(convention.match) +
           (convention.inLevel.empty() ? "" : " in " + words::inQuotes(convention.inLevel)) + " lead to " +
           doors::levelInWords(convention) +
           (convention.pattern.empty() ? "" : ", written as " + words::inQuotes(convention.pattern)) +
           doors::arrivalInWords(convention) + '.';
}

std::vector<std::string> sourcesIn(const Game& game) {
    std::set<std::string> found{std::string(sources::name), std::string(sources::type), std::string(sources::id)};
    for (const GameLevel& one : game.levels) {
        if (!one.level) {
            continue;
        }
        doors::forEachThing(*one.level, [&](const doors::Thing& thing) {
            for (doors::Sourced& value : doors::allValuesOf(thing)) {
                found.insert(std::move(value.source));
            }
        });
        if (const std::optional<MapSource>& map = one.level->settings.map) {
            for (const Member& property : map->seen.facts.map.properties) {
                found.insert(std::string(sources::ofMap) + property.name);
            }
        }
    }
    return {found.begin(), found.end()};
}

} // namespace zonesmith
