#pragma once

#include "step.h"

namespace zonesmith::play {

class Run;

/// A body in play.
class Avatar {
public:
    Avatar() = default;
    Avatar(const Avatar&) = delete;
    Avatar& operator=(const Avatar&) = delete;
    virtual ~Avatar() = default;

    virtual void arrive(ArrivalId arrival, Senses& senses) = 0;
    virtual void tick(const Input& input, Senses& senses) = 0;
    /// On its stage.
    [[nodiscard]] virtual Vec2 position() const = 0;
    /// The ledge or region where it rests, or none.
    [[nodiscard]] virtual std::uint32_t restingPlace() const = 0;
    /// Gives `run`, whose body this is, the inputs that take these steps. Only the last may leave the stage or wait.
    virtual void follow(std::span<const Step* const> steps, Run& run) = 0;
};

/// All that depends on how the player moves. Any thread may call it. A stage that can't be played throws
/// std::runtime_error.
class Mover {
public:
    Mover() = default;
    Mover(const Mover&) = delete;
    Mover& operator=(const Mover&) = delete;
    virtual ~Mover() = default;

    /// Whether it is all the same to search and to flood, but for clocks and the game's code.
    [[nodiscard]] virtual bool isExact() const = 0;
    [[nodiscard]] virtual std::unique_ptr<Avatar> makeAvatar() const = 0;

    /// Steps that can be taken, from places of one stage. Without an aim, the easy ones.
    [[nodiscard]] virtual Steps search(const Rulebook& rules, std::span<const Place> from, const Aim* aim) const = 0;
    /// At least all steps that can be taken from any of them without the ban, unless it is cut short.
    [[nodiscard]] virtual Steps flood(const Rulebook& rules, std::span<const Place> from,
                                      const Flooding& how) const = 0;

    /// Of the body's centre at a place of rest or an arrival.
    [[nodiscard]] virtual Box boundsOf(const Place& place) const = 0;
    /// The trigger that must be active for the body to rest there, or none.
    [[nodiscard]] virtual TriggerId supportOf(const Place& place) const = 0;
    /// Whether it is in no trigger, and always there.
    [[nodiscard]] virtual bool isPlain(const Place& place) const = 0;
};

[[nodiscard]] std::unique_ptr<Mover> topDownMover(const World& world);
[[nodiscard]] std::unique_ptr<Mover> platformerMover(const World& world);

[[nodiscard]] inline std::unique_ptr<Mover> moverOf(const World& world) {
    return world.player().movement == Movement::TopDown ? topDownMover(world) : platformerMover(world);
}

} // namespace zonesmith::play
