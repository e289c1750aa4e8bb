#include "zonesmith/maps/guess.h"

#include "guessing.h"
#include "zonesmith/maps/matching.h"
#include "zonesmith/maps/roles.h"
#include "zonesmith/maps/terrain.h"

namespace zonesmith {
namespace guessing {

std::optional<TerrainKind> terrainNamedBy(const Words& words, Evidence evidence) {
    if (words.say(Meaning::Decoration) || words.deny(Meaning::Collision)) {
        return std::nullopt;
    }
    for (const auto& [meaning, kind] : {std::pair{Meaning::OneWay, TerrainKind::OneWay},
                                        {Meaning::Ladder, TerrainKind::Ladder},
                                        {Meaning::Deadly, TerrainKind::Deadly},
                                        {Meaning::Collision, TerrainKind::Solid}}) {
        if (words.say(meaning)) {
            return kind;
        }
    }
    const bool isLikely = evidence == Evidence::Likely && (words.say(Meaning::Wall) || words.say(Meaning::Platform));
    return isLikely || words.deny(Meaning::Passable) ? std::optional(TerrainKind::Solid) : std::nullopt;
}

std::optional<TerrainKind> terrainOfLayer(const Words& name, const Object& properties, Evidence evidence) {
    const std::optional<TerrainKind> named = terrainNamedBy(name, evidence);
    for (const Member& property : properties) {
        if (!Words(property.name).say(Meaning::Collision) || property.value == Value("")) {
            continue;
        }
        const std::optional<TerrainKind> said = terrainNamedBy(Words(property.value.text()), evidence);
        return isSwitchedOn(property.value) ? std::optional(said.value_or(named.value_or(TerrainKind::Solid)))
                                            : std::nullopt;
    }
    return named;
}

} // namespace guessing

bool seemsMeantToBeTouched(const Zone& imported) {
    using namespace guessing;
    const auto isCondition = [](const Member& property) { return Words(property.name).say(Meaning::Condition); };
    const Words sort(imported.type.empty() ? imported.layer : imported.type);
    return !sort.say(Meaning::Fixture) && !sort.say(Meaning::Decoration) &&
           std::ranges::none_of(imported.properties, isCondition);
}

namespace {

MapRules guessRulesFor(const Map& map, bool goesByLayout) {
    using namespace guessing;
    const auto guessBy = [&](Evidence evidence) {
        MapRules guessed;
        guessTileTerrain(map, evidence, guessed);
        guessObjectTerrain(map, evidence, guessed);
        return guessed;
    };
    MapRules rules = guessBy(Evidence::Plain);
    // One collider for a table does not make the layer called Walls a picture.
    const auto solidBy = [&](const MapRules& some) { return Terrain(map, some).areaOf(TerrainKind::Solid); };
    if (MapRules likely = guessBy(Evidence::Likely);
        likely != rules && (!hasSolidRules(rules) || 4 * solidBy(rules) < solidBy(likely))) {
        rules = std::move(likely);
    }
    if (goesByLayout && !hasSolidRules(rules)) {
        guessEnclosure(map, rules);
    }
    guessSlopes(map, rules);
    guessRoles(map, rules);
    return rules;
}

} // namespace

MapRules guessRules(const Map& map) { return guessRulesFor(map, true); }

std::vector<std::string> describeGuessedRules(const MapRules& rules) {
    std::vector<std::string> lines;
    const auto say = [&](const std::string& subject, Role role) {
        lines.push_back("Guessed: " + subject + ": " + std::string(roleNames[static_cast<std::size_t>(role)]) + '.');
    };
    for (const TileRule& rule : rules.tiles) {
        say(subjectOf(rule), roleOf(rule.terrain));
    }
    for (const ObjectRule& rule : rules.objects) {
        say(subjectOf(rule), rule.role);
    }
    if (!hasSolidRules(rules)) {
        lines.emplace_back("No walls were found, but for the map's edge.");
    }
    return lines;
}

MapRules guessRulesByNames(const Map& map) { return guessRulesFor(map, false); }

} // namespace zonesmith
