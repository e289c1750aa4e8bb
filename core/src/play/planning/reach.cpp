#include "reach.h"

#include <queue>

// Both directions make all moves that write nothing before the next that does. Sets then hold every mix of the keys so
// far, which is small. Taken by distance, they would hold the mixes that fit in a tour, which is not.

namespace zonesmith::play {
namespace {

std::size_t nodeCountOf(std::span<const Move> moves) {
    NodeId last = 0;
    for (const Move& move : moves) {
        last = std::max({last, move.arc.from, move.arc.to});
    }
    return last + std::size_t{1};
}

/// Whether it is all the same to the step when a clock that it starts runs out.
bool isHeedlessOfClocks(const Step& step, const Rulebook& rules) {
    const auto isLate = [&](Literal literal) { return rules.bits()[literal.bit].isWrittenLater; };
    return std::ranges::all_of(rules.clocks(), [&](const Rulebook::Clock& clock) {
        const Literal* written = findIn(step.effect, clock.bit);
        if (!written || !written->value || step.clock != none) {
            return true;
        }
        const Rulebook::Rule& rule = rules[clock.trigger];
        const auto isNeeded = [&](Literal need) { return findIn(step.effect, need.bit) != nullptr; };
        const bool isDoor = rules.world().triggers()[clock.trigger].door != none;
        return !clock.isDelay ||
               (std::ranges::none_of(step.guard, isLate) && std::ranges::none_of(step.effect, isLate) &&
                std::ranges::none_of(rule.needs, isNeeded) && (!isDoor || step.effect.size() == 1));
    });
}

/// Whether a delay only sets flags for good, so that it is all the same which of two such ends first.
bool isPlainDelay(const Rulebook::Clock& clock, const Rulebook& rules) {
    const Rulebook::Rule& rule = rules[clock.trigger];
    const Trigger& trigger = rules.world().triggers()[clock.trigger];
    return clock.isDelay && rule.needs.empty() && trigger.door == none && trigger.checkpoint == none &&
           std::ranges::none_of(rule.writes, [&](Literal write) { return rules.bits()[write.bit].isCleared; });
}

/// The delays that must not be running for the step to turn out as it did. A cooldown matters only where it is read.
Cube delaysInTheWayOf(const Step& step, const Rulebook& rules) {
    const std::vector<Rulebook::Clock>& clocks = rules.clocks();
    const bool takesNoTime =
        step.from.kind == Place::Kind::Dead ||
        (step.from.kind == Place::Kind::Arrival && rules.world().player().movement == Movement::TopDown);
    const bool isPlainWait = step.clock != none && step.guard.size() == 1 && isPlainDelay(clocks[step.clock], rules);
    Cube stopped;
    for (std::uint32_t clock = 0; clock < clocks.size() && !takesNoTime; ++clock) {
        if (clocks[clock].isDelay && clock != step.clock && !(isPlainWait && isPlainDelay(clocks[clock], rules))) {
            stopped.push_back({clocks[clock].bit, false});
        }
    }
    return stopped;
}

} // namespace

std::vector<Move> movesOf(std::span<const Arc> arcs, const Rulebook& rules, StateSets& sets, Timing timing) {
    std::vector<Move> moves;
    for (const Arc& arc : arcs) {
        const Step& step = *arc.step;
        Move move{arc, sets.of(step.guard), sets.of(step.effect)};
        if (timing == Timing::Safe) {
            const bool isSafe = !step.isHoped && isHeedlessOfClocks(step, rules);
            move.guard = isSafe ? sets.both(move.guard, sets.of(delaysInTheWayOf(step, rules))) : noState;
        }
        moves.push_back(move);
    }
    return moves;
}

Reach::Reach(const Rulebook& rules, StateSets& sets, std::vector<Move> moves)
    : rules_(&rules), sets_(&sets), moves_(std::move(moves)), nodes_(nodeCountOf(moves_)), isPutOff_(moves_.size()),
      rounds_(moves_.size(), -1) {
    for (const Rulebook::BitFacts& bit : rules.bits()) {
        isOpen_.push_back(bit.flag.empty() || bit.atStart);
    }
    for (std::uint32_t move = 0; move < moves_.size(); ++move) {
        nodes_[moves_[move].arc.from].moves.push_back(move);
    }
    spread(none, 0);
    while (!writing_.empty() || openRound()) {
        const std::uint32_t move = writing_.front();
        writing_.pop_front();
        isPutOff_[move] = false;
        spread(move, nodes_[moves_[move].arc.from].ticks);
    }
}

void Reach::spread(std::uint32_t first, std::uint64_t ticks) {
    // The quickest first, for short ways.
    using Turn = std::pair<std::uint64_t, std::uint32_t>;
    std::priority_queue<Turn, std::vector<Turn>, std::greater<>> turns;
    for (turns.emplace(ticks, first); !turns.empty();) {
        const auto [sofar, number] = turns.top();
        turns.pop();
        const Move* move = number == none ? nullptr : &moves_[number];
        const States arriving = move ? sets_->after(sets_->both(at(move->arc.from), move->guard), move->effect)
                                     : sets_->of(rules_->start());
        if (move && rounds_[number] < 0) {
            rounds_[number] = static_cast<int>(openers_.size());
        }
        Node& node = nodes_[move ? move->arc.to : 0];
        const States gained = sets_->without(arriving, node.states);
        if (gained == noState) {
            continue;
        }
        node.states = sets_->either(node.states, gained);
        node.ticks = sofar;
        node.gains.push_back({gained, number, time_++});
        for (const std::uint32_t next : node.moves) {
            if (sets_->both(gained, moves_[next].guard) == noState) {
                continue;
            }
            if (moves_[next].effect == everyState) {
                turns.emplace(sofar + moves_[next].arc.step->ticks + 1, next);
            } else {
                putOff(next);
            }
        }
    }
}

void Reach::putOff(std::uint32_t move) {
    if (!isPutOff_[move]) {
        isPutOff_[move] = true;
        if (std::ranges::all_of(moves_[move].arc.step->effect,
                                [this](Literal write) { return !write.value || isOpen_[write.bit]; })) {
            writing_.push_back(move);
        } else {
            nextRound_.push_back(move);
        }
    }
}

bool Reach::openRound() {
    if (nextRound_.empty()) {
        return false;
    }
    std::vector<Bit>& opened = openers_.emplace_back();
    for (const std::uint32_t move : std::exchange(nextRound_, {})) {
        writing_.push_back(move);
        for (const Literal write : moves_[move].arc.step->effect) {
            if (write.value && !isOpen_[write.bit]) {
                isOpen_[opened.emplace_back(write.bit)] = true;
            }
        }
    }
    return true;
}

const Reach::Gain& Reach::firstGainOf(NodeId node, States wanted) const {
    return *std::ranges::find_if(nodes_[node].gains,
                                 [&](const Gain& gain) { return sets_->both(gain.states, wanted) != noState; });
}

std::vector<const Step*> Reach::stepsTo(NodeId node, States wanted) const {
    std::vector<const Step*> steps;
    for (const Gain* gain = &firstGainOf(node, wanted); gain->move != none; gain = &firstGainOf(node, wanted)) {
        const Move& move = moves_[gain->move];
        steps.push_back(move.arc.step);
        wanted = sets_->both(sets_->before(sets_->both(gain->states, wanted), move.effect), move.guard);
        node = move.arc.from;
    }
    std::ranges::reverse(steps);
    return steps;
}

Prospects::Prospects(StateSets& sets, std::span<const Move> moves, const Reach& within,
                     std::span<const std::pair<NodeId, States>> wanted)
    : states_(nodeCountOf(moves)), hops_(states_.size(), none) {
    std::vector<std::vector<std::uint32_t>> entrances(states_.size());
    for (std::uint32_t move = 0; move < moves.size(); ++move) {
        entrances[moves[move].arc.to].push_back(move);
    }
    std::array<std::deque<std::uint32_t>, 2> turns;
    std::vector<bool> isWaiting(moves.size());
    const auto gain = [&](NodeId node, States states, std::uint32_t hops) {
        if (node >= states_.size() || sets.without(states, states_[node]) == noState) {
            return;
        }
        states_[node] = sets.either(states_[node], states);
        hops_[node] = std::min(hops_[node], hops);
        for (const std::uint32_t move : entrances[node]) {
            if (!isWaiting[move]) {
                isWaiting[move] = true;
                turns[moves[move].effect == everyState ? 0 : 1].push_back(move);
            }
        }
    };
    for (const auto& [node, states] : wanted) {
        gain(node, states, 0);
    }
    while (!turns[0].empty() || !turns[1].empty()) {
        std::deque<std::uint32_t>& first = turns[turns[0].empty() ? 1 : 0];
        const auto& [arc, guard, effect] = moves[first.front()];
        isWaiting[first.front()] = false;
        first.pop_front();
        gain(arc.from, sets.both(sets.both(sets.before(states_[arc.to], effect), guard), within.at(arc.from)),
             hops_[arc.to] + 1);
    }
}

} // namespace zonesmith::play
