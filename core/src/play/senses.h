#pragma once

#include "world.h"

namespace zonesmith::play {

enum class Ability : std::uint8_t { AirJump, WallJump, Dash };

/// A trigger that is touched, or that fires.
using Sight = std::uint32_t;
[[nodiscard]] constexpr Sight touchOf(TriggerId trigger) { return 2 * trigger; }
[[nodiscard]] constexpr Sight firingOf(TriggerId trigger) { return 2 * trigger + 1; }

/// What moving a body needs of the game's logic. A run knows every flag, and a search tries each value.
class Senses {
public:
    Senses() = default;
    Senses(const Senses&) = delete;
    Senses& operator=(const Senses&) = delete;
    virtual ~Senses() = default;

    [[nodiscard]] virtual bool isActive(TriggerId trigger) = 0;
    [[nodiscard]] virtual bool has(Ability ability) = 0;
    /// The triggers that the body touches, ascending. None is passive.
    [[nodiscard]] virtual const std::vector<TriggerId>& around() const = 0;
    /// The body has touched `swept`, and still touches `left` of them. Both ascend. Returns false if that takes it
    /// away.
    virtual bool pass(std::span<const TriggerId> swept, std::span<const TriggerId> left, bool isArrival) = 0;
    /// It can't go on: it has fallen out of the level, or arrived in a wall.
    virtual void lose(bool isInWall) = 0;

    /// For terrain that has this trigger, or none.
    [[nodiscard]] bool isThere(TriggerId trigger) { return trigger == none || isActive(trigger); }
    [[nodiscard]] bool blocks(TriggerId gate) {
        return gate == none || (!std::ranges::binary_search(around(), gate + 1) && isActive(gate));
    }
};

inline void sortAndDropRepeats(std::vector<std::uint32_t>& numbers) {
    std::ranges::sort(numbers);
    numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
}

} // namespace zonesmith::play
