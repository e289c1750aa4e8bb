#pragma once

#include "../step.h"
#include "course.h"

namespace zonesmith::play {

struct Body {
    Point at;
    Unit speed = 0; ///< Across.
    Phase phase;
    LedgeId ledge = none; ///< On the ground.
};

/// Moves one body through a tick: first what it does, then across, then up or down.
class Runner {
public:
    Runner(const World& world, const Course& course) : world_(&world), course_(&course), physics_(&course.physics()) {}

    /// Each returns false if the body is taken away.
    bool arrive(Body& body, ArrivalId arrival, Senses& senses);
    bool tick(Body& body, const Input& input, Senses& senses);

    /// What is near the body, for at least its next tick.
    const Nearby& look(const Body& body);
    /// -1 or 1 for the side on which the body touches a wall, or 0.
    [[nodiscard]] int wallBeside(const Body& body, int likelySide, Senses& senses) const;
    /// Whether it would take hold of a ladder by pushing up (-1) or down (1).
    [[nodiscard]] bool reachesLadder(const Body& body, int down, Senses& senses) const;

    /// For one of the action's ticks.
    [[nodiscard]] Input inputFor(const Action& action, const Body& body, bool isFirst) const;

private:
    void act(Body& body, const Input& input, Senses& senses);
    void jump(Body& body, const Input& input, Senses& senses);
    bool walk(Body& body, Unit& rest, Senses& senses);
    bool moveAcross(Body& body, const Input& input, Senses& senses);
    bool rise(Body& body, Unit by, int pushing, Senses& senses);
    bool fall(Body& body, Unit by, int pushing, Senses& senses);
    bool slide(Body& body, LedgeId face, Unit y, Senses& senses);
    [[nodiscard]] LedgeId sillBetween(const Body& body, Unit y, int pushing, Senses& senses) const;
    bool land(Body& body, const Footing& footing, Senses& senses);
    /// Moves the body to `to`, along an axis or a ledge. On a ledge it then touches what that does.
    bool sense(Body& body, Point to, LedgeId ledge, Senses& senses, bool isArrival = false);

    const World* world_;
    const Course* course_;
    const Physics* physics_;
    Nearby nearby_;
    bool passesOneWays_ = false; ///< In this tick.
    std::vector<TriggerId> swept_;
    std::vector<TriggerId> left_;
};

/// How far a body on the ground goes before it stands, if it is let go.
[[nodiscard]] Unit brakingDistance(Unit speed, Unit gain);

} // namespace zonesmith::play
