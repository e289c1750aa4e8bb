#pragma once

#include "../link_reader.h"
#include "zonesmith/maps/name_words.h"

#include <unordered_map>

// What a guess at a game's doors goes by. docs/reference/projects.md gives the reasoning.
namespace zonesmith::doors {

using guessing::Meaning;

/// A zone or marker that may be a door.
struct Suspect {
    std::size_t level = 0;
    Thing thing;
    std::vector<Sourced> values;
    bool isTaken = false;  ///< It was drawn as a door, or an earlier convention reads it.
    bool isBroken = false; ///< An earlier convention takes it for a door, and can make nothing of it.
};

struct Trial {
    std::vector<Link> links;
    std::vector<const Suspect*> doors; ///< One for each link.

    /// Those whose level was found, and is another.
    [[nodiscard]] std::size_t countAway() const;
    /// Those of them from whose level another leads back.
    [[nodiscard]] std::size_t countReturns() const;
};

class Evidence {
public:
    explicit Evidence(const Game& game);

    Directory directory;
    std::vector<Suspect> suspects; ///< In the order of their levels.

    [[nodiscard]] const Game& game() const { return directory.game(); }
    [[nodiscard]] std::span<const Suspect> suspectsIn(std::size_t level) const;

    [[nodiscard]] const guessing::Words& wordsOf(const std::string& name);
    [[nodiscard]] bool says(const std::string& name, Meaning meaning) { return wordsOf(name).say(meaning); }
    /// By its class, its name or its layer.
    [[nodiscard]] bool isCalled(const Thing& thing, Meaning meaning);

    /// What the convention would make of the suspects that are not taken.
    [[nodiscard]] Trial tryOut(const DoorConvention& convention);
    void take(const Trial& trial);

private:
    std::unordered_map<std::string, guessing::Words> words_;
};

/// Conventions that find another level by some value, the best supported first. They say nothing yet of the arrival.
[[nodiscard]] std::vector<DoorConvention> proposeWaysToLevels(Evidence& evidence);

/// Those for doors that name only a place, or nothing at all.
[[nodiscard]] std::vector<DoorConvention> proposeWaysToPlaces(Evidence& evidence);
/// Those for doors that give only a position. They count as the `known` ones do.
[[nodiscard]] std::vector<DoorConvention> proposeWaysToPositions(Evidence& evidence,
                                                                 std::span<const DoorConvention> known);
[[nodiscard]] std::vector<DoorConvention> proposeExits(Evidence& evidence);

/// Whether that is likely, where the doors name no arrival.
[[nodiscard]] bool arriveAtWayBack(Evidence& evidence, const Trial& trial);

/// Adds where in their level the doors of `trial` arrive, if anything tells.
void guessArrival(Evidence& evidence, const Trial& trial, DoorConvention& convention);

/// Whether names differ in case or punctuation so often that the game must allow it. A few are slips, to be reported.
[[nodiscard]] inline bool isHabit(std::size_t loose, std::size_t all) { return 3 * loose >= all && loose > 0; }

/// "spawn_3" is "3" in the form "spawn_{}". Gives each way to read the name so.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> formsOf(const std::string& name);

} // namespace zonesmith::doors
