#pragma once

#include "zonesmith/play/setup.h"
#include "zonesmith/play/way.h"

// What a route of the player's asks, and the answers. docs/guide/routes.md has the model that they hold for.

namespace zonesmith::play {

enum class Ruling : std::uint8_t { Holds, Fails, Undecided };

/// A move that could be neither made nor ruled out.
struct Doubt {
    std::size_t level = 0;
    Segment move;

    bool operator==(const Doubt&) const = default;
};

struct Claim {
    enum class Kind : std::uint8_t {
        Goal,     ///< The goal can be reached.
        Crossing, ///< No way reaches it without touching the subject.
        Order,    ///< The subject never fires before the other has.
        Reach,    ///< The subject can be touched.
        Finish,   ///< The goal stays within reach. The subject of a failure is where the player is stuck.
        Respawn,  ///< No death leads straight to another. The subject of a failure is where it returns to.
    };

    Kind kind = Kind::Goal;
    Ruling ruling = Ruling::Undecided;
    std::optional<Spot> subject;
    std::optional<Spot> other;
    /// To the goal where that holds, and for any other failure but of reach, the one that shows it.
    std::shared_ptr<const Way> way;
    std::vector<Doubt> doubts;
    std::string cause; ///< To go within a sentence: why it is undecided, or how the player is stuck.
    bool maySearchHarder = false;
};

/// Where the body may be, once the flags of the earlier rounds are set.
struct Patch {
    Box area;
    int round = 0; ///< -1 where it is neither shown nor ruled out that the player gets there.

    bool operator==(const Patch&) const = default;
};

/// A flag that would let the player go on, and that it can't have.
struct LackingFlag {
    std::string flag;
    std::vector<Spot> setters;
};

struct Journey {
    bool startsInWall = false; ///< Then nothing else is said.
    /// The goal's comes first. Unless it holds, there are none of crossing or finishing.
    std::vector<Claim> claims;
    std::vector<LackingFlag> lacking; ///< Only where the goal can't be reached.
    /// Round 0 is all that is found with no new flag. These are the flags that open each further round.
    std::vector<std::vector<std::string>> rounds;
    std::vector<std::pair<std::size_t, int>> levels;   ///< In the order of progress, each with its first round.
    std::map<std::size_t, std::vector<Patch>> patches; ///< By level.
    std::uint64_t work = 0;                            ///< About the ticks that were simulated.
};

/// On all cores, and the same on any number of them. Zones of the route that are missing are left out. Throws
/// Cancelled, or std::runtime_error with the cause in words if the level can't be played.
[[nodiscard]] Journey answerJourney(const Setup& setup, bool wantsPatches = false);

} // namespace zonesmith::play
