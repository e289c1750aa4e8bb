#include "brute_force.h"

#include <deque>
#include <unordered_set>

namespace zonesmith::trials {
namespace {

using Micro = BruteForce::Micro;
using play::Button;

Micro micro(double pixels) { return std::llround(pixels * 1e6); }
Micro perTick(double speed) { return micro(speed / 60); }
int ticksOf(double seconds) { return static_cast<int>(std::lround(seconds * 60)); }
int lean(double stick) { return stick > 0.5 ? 1 : stick < -0.5 ? -1 : 0; }
Micro scaled(Micro speed, double stick) { return std::llround(static_cast<double>(speed) * stick); }
std::uint64_t bitOf(std::size_t number) { return std::uint64_t{1} << number; }

} // namespace

BruteForce::BruteForce(const Level& level)
    : player_(*level.settings.rules.player), route_(level.settings.rules.routes.front()) {
    const auto add = [this](const Box& box, const std::string& id) -> Rectangle& {
        return rectangles_.emplace_back(
            Rectangle{micro(box.min.x - player_.width / 2), micro(box.min.y - player_.height / 2),
                      micro(box.max.x + player_.width / 2), micro(box.max.y + player_.height / 2), id});
    };
    level.zones.forEach([&](Slot, const Zone& zone) {
        Rectangle& rectangle = add(boundsOf(zone.shape), zone.id);
        rectangle.terrain = zone.terrain;
        rectangle.door = zone.door ? zone.door->at : std::nullopt;
    });
    level.probes.forEach([&](Slot, const Probe& marker) { add({marker.at, marker.at}, marker.id); });
    add({route_.goal, route_.goal}, "goal");
}

bool BruteForce::isSolid(std::size_t number, const State& state) const {
    const Rectangle& one = rectangles_[number];
    return one.terrain == TerrainKind::Solid && (state.within & bitOf(number)) == 0 &&
           (one.id[0] == 'z' || state.hasRed == (one.id[0] == 'b'));
}

bool BruteForce::isInWall(const State& state, Micro x) const {
    for (std::size_t i = 0; i < rectangles_.size(); ++i) {
        if (const Rectangle& one = rectangles_[i];
            one.left < x && x < one.right && one.top < state.y && state.y < one.bottom && isSolid(i, state)) {
            return true;
        }
    }
    return false;
}

bool BruteForce::holdsLadder(const State& state, Micro y) const {
    return std::ranges::any_of(rectangles_, [&](const Rectangle& one) {
        return one.terrain == TerrainKind::Ladder && one.left < state.x && state.x < one.right &&
               one.top <= std::min(y, state.y) && std::max(y, state.y) <= one.bottom;
    });
}

bool BruteForce::isSupported(const State& state, bool bySolid) const {
    for (std::size_t i = 0; i < rectangles_.size(); ++i) {
        const Rectangle& one = rectangles_[i];
        const bool isThin = one.terrain == TerrainKind::OneWay || one.terrain == TerrainKind::Ladder;
        if (one.top == state.y && one.left < state.x && state.x < one.right &&
            (isSolid(i, state) || (isThin && !bySolid))) {
            return true;
        }
    }
    return false;
}

void BruteForce::refill(State& state) const {
    state.vy = state.hold = state.coyote = state.pushed = state.dashing = 0;
    state.canCut = false;
    state.airJumps = player_.airJumps;
    state.canDash = player_.dashSpeed > 0;
}

BruteForce::State BruteForce::start() {
    State state;
    arrive(state, route_.start);
    return state;
}

void BruteForce::arrive(State& state, Vec2 at) {
    state.x = micro(at.x);
    state.y = micro(at.y);
    state.vx = 0;
    state.around = state.within = 0;
    state.isOnGround = state.isOnLadder = false;
    state.sentTo.reset();
    refill(state);
    touch(state, state.x, state.y, true);
}

void BruteForce::touch(State& state, Micro fromX, Micro fromY, bool isArrival) {
    const std::uint64_t before = std::exchange(state.around, 0);
    state.within = 0;
    bool dies = false;
    for (std::size_t i = 0; i < rectangles_.size(); ++i) {
        const Rectangle& one = rectangles_[i];
        if (std::max(fromX, state.x) < one.left || one.right < std::min(fromX, state.x) ||
            std::max(fromY, state.y) < one.top || one.bottom < std::min(fromY, state.y)) {
            continue;
        }
        state.around |=
            one.left <= state.x && state.x <= one.right && one.top <= state.y && state.y <= one.bottom ? bitOf(i) : 0;
        state.within |=
            one.left < state.x && state.x < one.right && one.top < state.y && state.y < one.bottom ? bitOf(i) : 0;
        dies = dies || one.terrain == TerrainKind::Deadly;
        if (one.terrain || (before & bitOf(i)) != 0) {
            continue;
        }
        deeds.touched.insert(one.id);
        state.hasRed = one.id == "key" || (state.hasRed && one.id != "thief");
        deeds.firesBeforeKey = deeds.firesBeforeKey || (one.id == "trigger" && !state.hasKeyFired);
        state.hasKeyFired = state.hasKeyFired || one.id == "key";
        state.hasCrossed = state.hasCrossed || one.id == "trigger";
        state.sentTo = one.door && !isArrival ? one.door : state.sentTo;
        if (one.id == "goal") {
            deeds.reachesGoal = state.hasWon = true;
            deeds.skipsTrigger = deeds.skipsTrigger || !state.hasCrossed;
        }
    }
    state.sentTo = dies ? route_.start : state.sentTo;
}

void BruteForce::moveAcross(State& state, Micro by) {
    const Micro from = state.x;
    Micro to = from + by;
    for (std::size_t i = 0; i < rectangles_.size(); ++i) {
        const Rectangle& one = rectangles_[i];
        if (one.top < state.y && state.y < one.bottom && isSolid(i, state)) {
            to = from <= one.left ? std::min(to, one.left) : from >= one.right ? std::max(to, one.right) : to;
        }
    }
    state.x = to;
    state.vx = to != from + by && state.dashing + state.pushed == 0 ? 0 : state.vx;
    touch(state, from, state.y);
}

void BruteForce::moveDown(State& state, Micro by, bool passesOneWays) {
    const Micro from = state.y;
    Micro to = from + by;
    bool lands = false;
    bool bumps = false;
    for (std::size_t i = 0; i < rectangles_.size(); ++i) {
        const Rectangle& one = rectangles_[i];
        if (state.x <= one.left || one.right <= state.x) {
            continue;
        }
        const bool isThin =
            !passesOneWays && (one.terrain == TerrainKind::OneWay || one.terrain == TerrainKind::Ladder);
        if (by > 0 && from <= one.top && one.top <= to && (isThin || isSolid(i, state))) {
            to = one.top;
            lands = true;
        } else if (by < 0 && to < one.bottom && one.bottom <= from && isSolid(i, state)) {
            to = one.bottom;
            bumps = true;
        }
    }
    state.y = to;
    if (lands) {
        refill(state);
        state.vx = std::clamp(state.vx, -perTick(player_.runSpeed), perTick(player_.runSpeed));
        state.isOnGround = true;
        state.isOnLadder = false;
    } else if (bumps) {
        state.vy = state.dashing > 0 ? state.vy : 0;
        state.hold = 0;
        state.canCut = false;
    }
    touch(state, state.x, from);
}

/// Returns whether it drops through a platform.
bool BruteForce::decide(State& state, const play::Input& input) {
    const int across = lean(input.stick.x);
    const int down = lean(input.stick.y);
    const int dashDown = player_.dashesAnyWay ? down : 0;
    const auto takeOff = [&](Micro vy) {
        state.isOnGround = state.isOnLadder = state.canCut = false;
        state.coyote = state.hold = 0;
        state.vy = vy;
    };
    const auto jump = [&] {
        takeOff(-perTick(player_.jumpSpeed));
        state.hold = player_.jumpRelease == JumpRelease::Held ? ticksOf(player_.jumpHoldTime) : 0;
        state.canCut = player_.jumpRelease >= JumpRelease::Cut;
    };
    if (input.dashes && state.canDash && (across != 0 || dashDown != 0)) {
        const Micro speed = perTick(player_.dashSpeed / (across != 0 && dashDown != 0 ? std::sqrt(2.0) : 1));
        takeOff(speed * dashDown);
        state.vx = speed * across;
        state.canDash = false;
        state.dashing = ticksOf(player_.dashTime);
    } else if (input.jump == Button::Pressed) {
        const int first = across < 0 ? -1 : 1;
        const int wall = isInWall(state, state.x + first) ? first : isInWall(state, state.x - first) ? -first : 0;
        if (state.isOnGround && down > 0 && player_.dropsThrough && !isSupported(state, true)) {
            takeOff(0);
            return true;
        }
        if (state.isOnGround || state.isOnLadder || state.coyote > 0) {
            jump();
        } else if (player_.wallJumpSpeed > 0 && wall != 0) {
            jump();
            state.vx = -wall * perTick(player_.wallJumpSpeed);
            state.pushed = ticksOf(player_.wallJumpTime);
        } else if (state.airJumps > 0 && (player_.airJumpFlag.empty() || state.hasRed)) {
            jump();
            --state.airJumps;
        }
    } else if (down != 0 && holdsLadder(state, state.y + down)) {
        takeOff(0);
        refill(state);
        state.isOnLadder = true;
    } else if (input.jump == Button::Up) {
        const double gravity = static_cast<double>(micro(player_.gravity / 3600));
        const double kept = player_.jumpRelease == JumpRelease::Cut ? player_.jumpCut : 0;
        state.vy = state.canCut ? std::llround(std::round(static_cast<double>(state.vy) * kept / gravity) * gravity)
                                : state.vy;
        state.hold = 0;
        state.canCut = false;
    }
    return false;
}

void BruteForce::tickFromAbove(State& state, const play::Input& input) {
    // Every edge is on a whole pixel.
    moveAcross(state, micro(input.stick.x / 2));
    if (!state.sentTo) {
        moveDown(state, micro(input.stick.y / 2), true);
    }
    state.isOnGround = true;
}

void BruteForce::tick(State& state, const play::Input& input) {
    if (state.sentTo) {
        arrive(state, *state.sentTo);
        return;
    }
    if (player_.movement == Movement::TopDown) {
        tickFromAbove(state, input);
        return;
    }
    state.isOnGround = state.isOnGround && isSupported(state, false);
    state.isOnLadder = state.isOnLadder && holdsLadder(state, state.y);
    const bool drops = state.dashing + state.pushed == 0 && decide(state, input);
    const Micro run = perTick(player_.runSpeed);
    const Micro climb = player_.climbSpeed > 0 ? perTick(player_.climbSpeed) : run;
    if (state.isOnLadder) {
        state.vx = scaled(std::min(climb, run), input.stick.x);
    } else if (state.dashing + state.pushed == 0) {
        const double gain = state.isOnGround ? player_.acceleration : player_.airAcceleration;
        const Micro most = gain > 0 ? micro(gain / 3600) : 100 * run;
        state.vx += std::clamp(scaled(run, input.stick.x) - state.vx, -most, most);
    }
    const Micro wanted = state.vx;
    moveAcross(state, wanted);
    state.vx = state.isOnLadder ? wanted : state.vx; // There the stick sets it, whatever is in the way.
    if (state.sentTo || (state.isOnGround && isSupported(state, false))) {
        return;
    }
    if (std::exchange(state.isOnGround, false) && player_.coyoteTime > 0) {
        state.coyote = ticksOf(player_.coyoteTime) + 1;
    }
    if (state.isOnLadder) {
        Micro by = scaled(climb, input.stick.y);
        if (by < 0 && !holdsLadder(state, state.y + by - 1)) {
            const auto ladder = std::ranges::find(rectangles_, TerrainKind::Ladder, &Rectangle::terrain);
            by = holdsLadder(state, state.y) ? ladder->top - state.y : 0;
            state.isOnLadder = false;
        }
        moveDown(state, by, true);
        return;
    }
    const Micro before = state.vy;
    if (state.hold == 0 && state.dashing == 0) {
        state.vy = std::min(state.vy + micro(player_.gravity / 3600), perTick(player_.fallSpeed));
    }
    const Micro by = (before + state.vy) / 2;
    if (state.dashing == 1) {
        state.vy = 0;
        state.vx = std::clamp(state.vx, -run, run);
    }
    for (int* timer : {&state.hold, &state.coyote, &state.pushed, &state.dashing}) {
        *timer = std::max(*timer - 1, 0);
    }
    state.canCut = state.canCut && state.vy < 0;
    moveDown(state, by, drops);
    state.isLost = state.y > micro(600);
}

std::vector<BruteForce::State> BruteForce::explore(const State& from) {
    const bool isTopDown = player_.movement == Movement::TopDown;
    const bool isRich = player_.airJumps > 0 || player_.dashSpeed > 0 || player_.wallJumpSpeed > 0;
    const Micro grain = micro(isTopDown ? 1 : isRich ? 8 : 4);
    const int ticks = isTopDown ? 2 : isRich ? 4 : 3;
    std::vector<State> resting;
    std::unordered_set<std::uint64_t> seen;
    std::deque<State> open{from};
    const auto tryInput = [&](State state, play::Input input) {
        for (int i = 0; i < ticks && !state.isLost; ++i) {
            const bool arrives = state.sentTo.has_value();
            tick(state, input);
            input = {input.stick, input.jump == Button::Up ? Button::Up : Button::Held};
            i = arrives || state.sentTo ? ticks : i;
        }
        std::uint64_t key = 0;
        for (const Micro value : std::initializer_list<Micro>{
                 (state.x + 100 * grain) / grain, (state.y + 100 * grain) / grain, state.vy / micro(1),
                 isTopDown || player_.acceleration == 0 ? 0 : state.vx / micro(1), state.airJumps, state.isOnGround,
                 state.isOnLadder, state.canDash, state.hold > 0 || state.canCut, state.coyote > 0,
                 state.dashing + state.pushed, state.hasRed, state.hasKeyFired, state.hasCrossed,
                 state.sentTo.has_value(), state.within != 0}) {
            key = key * 1'000'003 + static_cast<std::uint64_t>(value);
        }
        if (!state.isLost && seen.insert(key).second) {
            state.isOnGround ? open.push_front(state) : open.push_back(state);
            if (state.isOnGround && (state.vx == 0 || player_.acceleration == 0) && !state.hasWon && !state.sentTo &&
                state.within == 0) {
                resting.push_back(state);
            }
        }
    };
    for (std::size_t done = 0; !open.empty() && (isTopDown || done < 40'000); ++done) {
        const State state = open.front();
        open.pop_front();
        const bool usesDown = isTopDown || holdsLadder(state, state.y) || (state.canDash && player_.dashesAnyWay) ||
                              (state.isOnGround && player_.dropsThrough);
        for (const double x : {-1.0, 0.0, 1.0}) {
            for (const double y : {-1.0, 0.0, 1.0}) {
                if ((y != 0 && !usesDown) || (isTopDown && x != 0 && y != 0)) {
                    continue;
                }
                tryInput(state, {{x, y}});
                if (!isTopDown && (isRich || state.isOnGround || state.isOnLadder || state.coyote > 0)) {
                    tryInput(state, {{x, y}, Button::Pressed});
                }
                if (state.hold > 0 || state.canCut) {
                    tryInput(state, {{x, y}, Button::Held});
                }
                if (state.canDash) {
                    tryInput(state, {{x, y}, Button::Up, true});
                }
            }
        }
    }
    return resting;
}

} // namespace zonesmith::trials
