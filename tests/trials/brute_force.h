#pragma once

#include "zonesmith/model/level.h"
#include "zonesmith/play/input.h"

#include <set>

namespace zonesmith::trials {

/// What some run has been seen to do.
struct Deeds {
    bool reachesGoal = false;
    bool skipsTrigger = false;     ///< On its way to the goal.
    bool firesBeforeKey = false;   ///< The trigger.
    std::set<std::string> touched; ///< Ids.
};

/// The manual's model of movement, for trial levels that are not rough. It shares no code with the product, and knows
/// nothing of ledges, regions or sets: it tests every rectangle at every tick.
class BruteForce {
public:
    using Micro = std::int64_t;

    struct State {
        Micro x = 0;
        Micro y = 0;
        Micro vx = 0;
        Micro vy = 0;
        bool isOnGround = false;
        bool isOnLadder = false;
        bool canCut = false;
        bool canDash = false;
        int airJumps = 0;
        int hold = 0;
        int coyote = 0;
        int pushed = 0;
        int dashing = 0;
        bool hasRed = false;
        bool hasKeyFired = false;
        bool hasCrossed = false;
        bool hasWon = false;
        bool isLost = false;
        std::uint64_t around = 0; ///< By rectangle.
        std::uint64_t within = 0; ///< Walls that closed on it.
        std::optional<Vec2> sentTo;
    };

    explicit BruteForce(const Level& level);

    [[nodiscard]] State start();
    void tick(State& state, const play::Input& input);
    /// Breadth first over the eight directions and the buttons. Returns states at rest that have not won.
    std::vector<State> explore(const State& from);

    Deeds deeds;

private:
    struct Rectangle {
        Micro left;
        Micro top;
        Micro right;
        Micro bottom;
        std::string id;
        std::optional<TerrainKind> terrain;
        std::optional<Vec2> door;
    };

    [[nodiscard]] bool isSolid(std::size_t number, const State& state) const;
    [[nodiscard]] bool isInWall(const State& state, Micro x) const;
    [[nodiscard]] bool holdsLadder(const State& state, Micro y) const;
    [[nodiscard]] bool isSupported(const State& state, bool bySolid) const;
    void arrive(State& state, Vec2 at);
    void touch(State& state, Micro fromX, Micro fromY, bool isArrival = false);
    void moveAcross(State& state, Micro by);
    void moveDown(State& state, Micro by, bool passesOneWays);
    void refill(State& state) const;
    bool decide(State& state, const play::Input& input);
    void tickFromAbove(State& state, const play::Input& input);

    Player player_;
    Route route_;
    std::vector<Rectangle> rectangles_; ///< Grown by the body.
};

} // namespace zonesmith::trials
