#pragma once

#include "senses.h"

#include <compare>

// The logic that matters to a route, as bits: flags, zones that have had their once, running clocks, and the number of
// the last checkpoint.

namespace zonesmith::play {

using Bit = std::uint32_t;

struct Literal {
    Bit bit = 0;
    bool value = false;

    auto operator<=>(const Literal&) const = default;
};

/// Ascending, with each bit at most once.
using Cube = std::vector<Literal>;

[[nodiscard]] inline const Literal* findIn(const Cube& cube, Bit bit) {
    const auto found = std::ranges::lower_bound(cube, bit, {}, &Literal::bit);
    return found != cube.end() && found->bit == bit ? &*found : nullptr;
}

void putIn(Cube& cube, Literal literal);

class Rulebook {
public:
    struct BitFacts {
        std::string flag; ///< Empty for any other bit.
        bool atStart = false;
        bool isWritten = false;
        bool isSetByCode = false;
        bool isCleared = false;
        bool isClock = false;
        bool isWrittenLater = false; ///< By a zone with a delay.
    };

    struct Rule {
        std::vector<Literal> needs; ///< They may contradict each other.
        Cube writes;
        Bit spent = none;
        Bit waiting = none; ///< Set while its delay runs.
        Bit cooling = none;
    };

    /// A delay or a cooldown.
    struct Clock {
        TriggerId trigger = none;
        Bit bit = none;
        bool isDelay = false;
    };

    explicit Rulebook(const World& world);

    [[nodiscard]] const World& world() const { return *world_; }
    [[nodiscard]] const std::vector<BitFacts>& bits() const { return bits_; }
    [[nodiscard]] const Rule& operator[](TriggerId trigger) const { return rules_[trigger]; }
    [[nodiscard]] const std::vector<Clock>& clocks() const { return clocks_; }
    /// None where the player always has it.
    [[nodiscard]] Bit bitOf(Ability ability) const { return abilities_[static_cast<std::size_t>(ability)]; }
    /// The start and the checkpoints, each with the bits that say that the body returns there.
    [[nodiscard]] const std::vector<std::pair<ArrivalId, Cube>>& respawns() const { return respawns_; }
    [[nodiscard]] Cube start() const;

private:
    Bit addBit();
    Bit bitOf(const std::string& flag);
    void addCheckpoints();
    void addRule(TriggerId id, const std::set<std::string>& cleared);

    const World* world_;
    std::vector<BitFacts> bits_;
    std::map<std::string, Bit> byFlag_;
    std::vector<Rule> rules_;
    std::vector<Clock> clocks_;
    std::array<Bit, 3> abilities_{};
    std::vector<std::pair<ArrivalId, Cube>> respawns_;
};

} // namespace zonesmith::play
