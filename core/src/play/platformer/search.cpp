#include "search.h"

#include "zonesmith/base/progress.h"

namespace zonesmith::play {
namespace {

bool isSameInput(const Action& a, const Action& b) {
    return a.across == b.across && a.down == b.down && a.towards == b.towards && b.jump != Button::Pressed && !b.dashes;
}

} // namespace

Search::Search(const Rulebook& rules, const Course& course, const Aim* aim)
    : world_(&rules.world()), course_(&course), physics_(&course.physics()), aim_(aim),
      closeness_(aim ? aim->closeness : 0), explorer_(rules, false, aim ? aim->ban : none, aim ? &aim->state : nullptr),
      runner_(rules.world(), course) {
    const Unit ticksOfJump = std::max<Unit>(physics_->jumpLength / physics_->run, 40);
    stride_ = static_cast<std::uint16_t>(std::clamp<Unit>((ticksOfJump / 9) >> closeness_, 1, 1000));
    const Unit coarsest = std::max<Unit>(physics_->run * (ticksOfJump / 9), 2);
    grain_ =
        std::max<Unit>((std::min(coarsest, 2 * std::max(physics_->half.x, physics_->half.y)) * 3 / 4) >> closeness_,
                       physics_->run / 8 + 1);
    cell_ = coarsest;
}

Steps Search::from(std::span<const Place> places) {
    places_ = places;
    for (std::uint32_t place = 0; place < places.size(); ++place) {
        startAt(place);
    }
    // The more that the player can do, the more a flood costs, and the more it pays to find places that share one.
    const bool isAgile = physics_->airJumps > 0 || physics_->dash > 0 || physics_->push > 0;
    const std::uint64_t easyWork = std::min<std::uint64_t>(10'000 + 600 * states_.size(), 200'000) * (isAgile ? 4 : 1);
    explorer_.mostWork = explorer_.found.work + (aim_ ? std::uint64_t{150'000} << (2 * closeness_) : easyWork);
    for (std::size_t turns = 0; !open_.empty() && !hasHitAim_ && explorer_.hasWorkLeft(); ++turns) {
        if (turns % 1024 == 0) {
            stopIfCancelled();
        }
        const std::uint32_t number = open_.top().second;
        open_.pop();
        expand(number);
    }
    return explorer_.finish();
}

void Search::startAt(std::uint32_t number) {
    const Place& place = places_[number];
    if (place.kind == Place::Kind::Arrival) {
        explorer_.branch(explorer_.idOf({}), [&](Guess& guess) {
            State state{.place = number};
            runner_.arrive(state.body, place.number, guess);
            const Box where = boxOf(Span::at(state.body.at.x), Span::at(state.body.at.y));
            if (explorer_.note(place, guess, where, [](Step&) {})) {
                state.trail = guess.trail();
                offer(state, true);
            }
        });
        return;
    }
    const Ledge& ledge = (*course_)[place.number];
    const TrailId start = explorer_.idOf({.around = ledge.around, .held = place.held});
    if (ledge.support == none && !aim_) {
        explorer_.addWaits(place, start, boxOf(ledge.xs, ledge.heightsOver(ledge.xs)));
    }
    explorer_.branch(start, [&](Guess& guess) {
        if (!guess.isThere(ledge.support)) {
            return;
        }
        const auto standAt = [&](Unit x) {
            offer({{ledge.pointAt(x), 0, physics_->rested(Mode::Ground), place.number}, guess.trail(), none, number},
                  true);
        };
        std::ranges::for_each(startsOn(ledge), standAt);
        // The longest jumps leave from the very end, at the best speed that there is room to gain.
        Unit runUp = 0;
        std::uint16_t ticks = 0;
        for (Unit speed = 0; speed < physics_->run && physics_->groundGain < physics_->run && ticks < 10'000; ++ticks) {
            speed = nearerTo(physics_->run, speed, physics_->groundGain);
            if (runUp + speed > ledge.xs.size()) {
                break;
            }
            runUp += speed;
        }
        for (const int direction : ticks > 0 ? std::vector{-1, 1} : std::vector<int>()) {
            standAt(ledge.xs.end(direction) - direction * runUp);
            play(static_cast<std::uint32_t>(states_.size() - 1),
                 {.across = static_cast<std::int8_t>(direction), .ticks = ticks}, true);
        }
    });
}

std::vector<Unit> Search::startsOn(const Ledge& ledge) const {
    constexpr Unit mostEvenly = 200;
    std::vector<Unit> xs{ledge.xs.high};
    for (Unit x = ledge.xs.low; x < ledge.xs.high; x += std::max(2 * grain_, ledge.xs.size() / mostEvenly)) {
        xs.push_back(x);
    }
    // Under the edge of a shaft, beside a zone, and where something can be touched.
    Nearby nearby;
    const Span heights = ledge.heightsOver(ledge.xs);
    course_->gather(ledge.xs, {heights.low - (physics_->airJumps + 1) * physics_->jumpHeight, heights.high}, nearby);
    for (const auto* pieces : {&nearby.solids, &nearby.sensors}) {
        for (const Piece* piece : *pieces) {
            xs.insert(xs.end(), {piece->xs.low - 1, piece->xs.high + 1});
        }
    }
    for (const auto* pieces : {&nearby.ladders, &nearby.sensors}) {
        for (const Piece* piece : *pieces) {
            xs.push_back(std::clamp(piece->xs.middle(), ledge.xs.low, ledge.xs.high));
        }
    }
    std::erase_if(xs, [&](Unit x) { return !ledge.xs.contains(x); });
    std::ranges::sort(xs);
    xs.erase(std::unique(xs.begin(), xs.end()), xs.end());
    return xs;
}

void Search::expand(std::uint32_t number) {
    std::vector<Action> actions;
    const State& from = states_[number];
    listActions(from, actions);
    std::erase_if(actions, [&](const Action& action) {
        return from.hasGoneOn && from.turns == 0 && isSameInput(from.action, action) &&
               (action.jump == Button::Held || from.body.phase.fall >= 0 || from.action.jump == Button::Up);
    });
    for (Action action : actions) {
        // Each flight is seen to its end, which finds most ledges long before the breadth of the search would.
        for (std::uint32_t state = play(number, action); state != none && explorer_.hasWorkLeft();
             state = play(state, action)) {
            action.jump = action.jump == Button::Up ? Button::Up : Button::Held;
            action.dashes = false;
            action.down = states_[state].body.phase.mode == Mode::Ladder ? action.down : std::int8_t{0};
            action.ticks = stride_;
        }
    }
}

std::vector<Action> Search::steersOf(const Body& body) {
    const bool keepsRising = body.phase.hold > 0 || body.phase.mayCut;
    const Action still{.jump = keepsRising ? Button::Held : Button::Up, .ticks = stride_};
    std::vector<Action> steers{still, still, still};
    steers[0].across = 1;
    steers[1].across = -1;
    if (!aim_ || body.phase.mode == Mode::Ground) {
        return steers;
    }
    // A gap may be just as wide as the body, so stop at the nearest edge of anything.
    const Nearby& nearby = runner_.look(body);
    Unit nearest = std::clamp(body.at.x, inUnits(aim_->where.min.x), inUnits(aim_->where.max.x));
    nearest = nearest == body.at.x ? endless : nearest;
    for (const auto* pieces : {&nearby.solids, &nearby.sensors}) {
        for (const Piece* piece : *pieces) {
            for (const Unit x : {piece->xs.low - 1, piece->xs.high + 1}) {
                const bool isOverOrUnder = piece->xs.contains(body.at.x);
                nearest = isOverOrUnder && std::abs(x - body.at.x) < std::abs(nearest - body.at.x) ? x : nearest;
            }
        }
    }
    if (std::abs(nearest - body.at.x) <=
        physics_->run * stride_ + std::abs(brakingDistance(physics_->run, physics_->airGain))) {
        steers.emplace_back(still).towards = nearest;
    }
    return steers;
}

void Search::listActions(const State& state, std::vector<Action>& actions) {
    const Body& body = state.body;
    const Phase& phase = body.phase;
    if (phase.mode == Mode::Dash || phase.mode == Mode::Pushed) {
        actions.push_back({.jump = Button::Held, .ticks = static_cast<std::uint16_t>(std::min(phase.timer, 10'000))});
        return;
    }
    const Nearby& nearby = runner_.look(body);
    const auto isBeside = [&](const Piece* solid) {
        return solid->contains({body.at.x - 1, body.at.y}) || solid->contains({body.at.x + 1, body.at.y});
    };
    // To jump again while still rising fast seldom helps.
    const bool isPastRise = closeness_ > 0 || phase.fall > -physics_->jump / 4;
    const bool mayJump =
        physics_->jump > 0 && (phase.mode != Mode::Air || phase.coyote > 0 || (phase.airJumps > 0 && isPastRise) ||
                               (physics_->push > 0 && std::ranges::any_of(nearby.solids, isBeside)));
    const bool isAtLadder =
        std::ranges::any_of(nearby.ladders, [&](const Piece* ladder) { return ladder->contains(body.at); });
    const bool mayDrop = phase.mode == Mode::Ground && physics_->dropsThrough && (*course_)[body.ledge].isOneWay;
    for (const Action& steer : steersOf(body)) {
        const auto add = [&](Button jump, std::int8_t down, std::uint16_t ticks) -> Action& {
            return actions.emplace_back(Action{steer.across, down, jump, false, ticks, steer.towards});
        };
        if (mayJump) {
            add(Button::Pressed, 0, stride_);
        }
        if (mayJump && phase.mode == Mode::Ground && (physics_->holdTicks > 0 || physics_->cut < 1) && stride_ > 1) {
            add(Button::Pressed, 0, 1);
        }
        add(steer.jump, 0, stride_);
        if (steer.jump == Button::Held) {
            add(Button::Up, 0, stride_);
        }
        if (mayDrop) {
            add(Button::Pressed, 1, stride_);
        }
        for (const std::int8_t down : std::initializer_list<std::int8_t>{-1, 0, 1}) {
            if (isAtLadder && down != 0) {
                add(steer.jump, down,
                    static_cast<std::uint16_t>(std::clamp<Unit>(2 * grain_ / physics_->climb, 1, 1000)));
            }
            if (phase.hasDash && !steer.towards && (down == 0 ? steer.across != 0 : physics_->diagonalDash > 0)) {
                add(Button::Up, down, static_cast<std::uint16_t>(std::min(physics_->dashTicks, 10'000))).dashes = true;
            }
        }
    }
}

bool Search::isTimeToChoose(const Body& before, const Body& now) const {
    const Phase& phase = now.phase;
    if (phase.mode == Mode::Ground) {
        const Ledge& ledge = (*course_)[now.ledge];
        const int direction = now.speed < 0 ? -1 : 1;
        return before.ledge != now.ledge ||
               (!ledge.xs.contains(now.at.x + now.speed) && ledge.end(direction).next.empty());
    }
    const bool hasAbility = phase.airJumps > 0 || phase.hasDash;
    return phase.mode != Mode::Dash && phase.mode != Mode::Pushed &&
           (phase.coyote == 1 || before.phase.mode == Mode::Pushed ||
            (hasAbility && before.phase.fall < 0 && phase.fall >= 0) ||
            (physics_->push > 0 && before.speed != 0 && now.speed == 0));
}

std::uint32_t Search::play(std::uint32_t parent, const Action& action, bool isRunUp) {
    std::uint32_t last = none;
    explorer_.branch(states_[parent].trail, [&](Guess& guess) {
        State state = states_[parent];
        const bool wasInAir = state.body.phase.mode != Mode::Ground;
        state.turns =
            wasInAir ? std::min<std::uint8_t>(state.turns + (isSameInput(state.action, action) ? 0 : 1), 100) : 0;
        state.parent = parent;
        state.hasGoneOn = false;
        state.action = action;
        state.action.ticks = 0;
        for (bool goesOn = true; goesOn;) {
            const Body before = state.body;
            runner_.tick(state.body, runner_.inputFor(action, state.body, state.action.ticks == 0), guess);
            ++explorer_.found.work;
            ++state.action.ticks;
            ++state.ticks;
            if ((guess.isOver() || !guess.sights.empty()) &&
                !explorer_.note(places_[state.place], guess,
                                boxOf(Span::at(state.body.at.x), Span::at(state.body.at.y)),
                                [&](Step& step) { complete(step, state); })) {
                return;
            }
            goesOn = state.action.ticks < action.ticks && (isRunUp || !isTimeToChoose(before, state.body));
        }
        state.trail = guess.trail();
        if (state.body.phase.mode != Mode::Ground) {
            // A flight with one input throughout goes furthest, and must not be taken for its neighbour.
            if (offer(state, state.turns == 0 && state.body.phase.mode != Mode::Ladder)) {
                last = static_cast<std::uint32_t>(states_.size() - 1);
                states_.back().hasGoneOn = !isRunUp;
            }
            return;
        }
        noteRest(state, guess);
        // From a stand, the ledge's own search goes on. But speed is worth keeping, and ground may give way.
        const bool hasRunUp = physics_->groundGain < physics_->run && state.body.speed != 0;
        if (hasRunUp || (*course_)[state.body.ledge].support != none) {
            offer(state, isRunUp);
        }
    });
    return last;
}

void Search::noteRest(const State& state, Guess& guess) {
    const Body& body = state.body;
    const Ledge& ledge = (*course_)[body.ledge];
    const Unit x = body.at.x + brakingDistance(body.speed, physics_->groundGain);
    const Unit ticks = (std::abs(body.speed) + physics_->groundGain - 1) / physics_->groundGain;
    const Place& from = places_[state.place];
    if (!ledge.xs.contains(x) || ticks > 10'000 || !guess.isThere(ledge.support)) {
        return;
    }
    const Box where = boxOf(Span::at(x), Span::at(ledge.heightAt(x)));
    if (Step* step = explorer_.add(from, guess.restAt(from.stage, body.ledge), guess.trail(), where)) {
        complete(*step, state);
        step->actions.push_back({.ticks = static_cast<std::uint16_t>(ticks)});
    }
}

void Search::complete(Step& step, const State& last) {
    const State* state = &last;
    for (; state->parent != none; state = &states_[state->parent]) {
        step.actions.push_back(state->action);
    }
    std::ranges::reverse(step.actions);
    step.via = state->body.at.x;
    step.ticks = last.ticks;
    if (step.from.kind == Place::Kind::Rest) {
        const Unit walk = std::abs(step.via - (*course_)[step.from.number].xs.middle()) / physics_->run;
        step.ticks += static_cast<std::uint32_t>(std::min<Unit>(walk, maxTicks));
    }
    hasHitAim_ = hasHitAim_ || (aim_ && step.to == aim_->step->to && step.effect == aim_->step->effect);
}

bool Search::offer(const State& state, bool isExempt) {
    const Body& body = state.body;
    const Phase& phase = body.phase;
    const Unit abilities = phase.airJumps * 2 + (phase.hasDash ? 1 : 0);
    const Unit kind =
        ((abilities * 8 + static_cast<Unit>(phase.mode)) * 2 + (phase.hold > 0 || phase.mayCut ? 1 : 0)) * 2 +
        (phase.coyote > 0 ? 1 : 0);
    const Unit speedGrain = std::max(physics_->run >> (closeness_ + 1), physics_->airGain);
    const bool isLinedUp =
        body.at.x == state.action.towards || (state.parent != none && body.speed == 0 && state.action.across != 0);
    std::uint64_t key = 0;
    for (const Unit value : {floorDivide(body.at.x, grain_), floorDivide(body.at.y, grain_),
                             floorDivide(phase.fall, physics_->gravity * stride_), body.speed / speedGrain,
                             kind * 2 + (isLinedUp ? 1 : 0), Unit{state.trail}}) {
        key = stirred(key, value);
    }
    if (!seen_.insert(key).second && !isExempt) {
        return false;
    }
    // Cells that few states have been in come first, and in each the state that can still get highest.
    Visits& visits = visits_[stirred(stirred(stirred(0, floorDivide(body.at.x, cell_)), floorDivide(body.at.y, cell_)),
                                     state.trail)];
    const auto rising = static_cast<double>(std::max<Unit>(-phase.fall, 0));
    const double rise = rising * (rising / static_cast<double>(2 * physics_->gravity) + phase.hold) +
                        static_cast<double>(physics_->jumpHeight) * (phase.airJumps + (phase.hasDash ? 0.5 : 0));
    const Unit crest = body.at.y - static_cast<Unit>(std::min(rise, 1e15));
    const bool isHighest = crest + grain_ / 2 < visits.highestCrest;
    visits.highestCrest = isHighest ? crest : visits.highestCrest;
    Unit rank = isHighest || isExempt ? 0 : ++visits.count;
    if (aim_) {
        const Vec2 at{inPixels(body.at.x), inPixels(body.at.y)};
        const Box& aim = aim_->where;
        const Vec2 nearest{std::clamp(at.x, aim.min.x, aim.max.x), std::clamp(at.y, aim.min.y, aim.max.y)};
        rank = 2 * rank + inUnits(distance(at, nearest)) / cell_;
    }
    open_.emplace(rank, static_cast<std::uint32_t>(states_.size()));
    states_.push_back(state);
    return true;
}

} // namespace zonesmith::play
