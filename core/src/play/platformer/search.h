#pragma once

#include "../explorer.h"
#include "runner.h"

#include <queue>
#include <unordered_map>
#include <unordered_set>

namespace zonesmith::play {

/// Tries inputs on single bodies, from rest until they come to rest again. States are rounded only to tell which are
/// worth going on from, so whatever it finds replays. That it finds nothing proves nothing.
class Search {
public:
    Search(const Rulebook& rules, const Course& course, const Aim* aim);

    [[nodiscard]] Steps from(std::span<const Place> places);

private:
    struct State {
        Body body;
        TrailId trail = 0;
        std::uint32_t parent = none;
        std::uint32_t place = 0; ///< Where it began.
        std::uint32_t ticks = 0;
        std::uint8_t turns = 0; ///< How often its input has changed in the air.
        bool hasGoneOn = false; ///< With the same input.
        Action action;          ///< That led to it.
    };

    /// What has been seen of one coarse cell.
    struct Visits {
        std::uint32_t count = 0;
        Unit highestCrest = endless;
    };

    void startAt(std::uint32_t number);
    [[nodiscard]] std::vector<Unit> startsOn(const Ledge& ledge) const;
    void expand(std::uint32_t number);
    void listActions(const State& state, std::vector<Action>& actions);
    [[nodiscard]] std::vector<Action> steersOf(const Body& body);
    /// Returns the last state in the air that is new, or none.
    std::uint32_t play(std::uint32_t parent, const Action& action, bool isRunUp = false);
    [[nodiscard]] bool isTimeToChoose(const Body& before, const Body& now) const;
    void noteRest(const State& state, Guess& guess);
    void complete(Step& step, const State& last);
    /// Returns whether it is kept.
    bool offer(const State& state, bool isExempt);

    const World* world_;
    const Course* course_;
    const Physics* physics_;
    const Aim* aim_;
    int closeness_;
    std::span<const Place> places_;
    Explorer explorer_;
    Runner runner_;
    std::uint16_t stride_; ///< Ticks between choices.
    Unit grain_;           ///< States that are closer count as one.
    Unit cell_;
    std::vector<State> states_;
    std::unordered_set<std::uint64_t> seen_;
    std::unordered_map<std::uint64_t, Visits> visits_;
    using Turn = std::pair<Unit, std::uint32_t>;
    std::priority_queue<Turn, std::vector<Turn>, std::greater<>> open_;
    bool hasHitAim_ = false;
};

} // namespace zonesmith::play
