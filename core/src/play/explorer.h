#pragma once

#include "step.h"

namespace zonesmith::play {

/// What has happened to the logic since a step began.
struct Trail {
    Cube assumed; ///< Of the bits as they were then.
    Cube written;
    std::vector<TriggerId> around;
    std::vector<TriggerId> held;
    std::vector<Sight> met;
    bool isHoped = false;

    auto operator<=>(const Trail&) const = default;
};
using TrailId = std::uint32_t;

class Explorer;

/// One way in which a move may turn out. It takes a value for each bit that the move reads.
class Guess final : public Senses {
public:
    Guess(Explorer& explorer, TrailId trail, std::vector<bool>& choices);

    bool isActive(TriggerId trigger) override;
    bool has(Ability ability) override;
    [[nodiscard]] const std::vector<TriggerId>& around() const override { return now_->around; }
    bool pass(std::span<const TriggerId> swept, std::span<const TriggerId> left, bool isArrival) override;
    void lose(bool isInWall) override;

    /// Other guesses take the other value.
    [[nodiscard]] bool choose();
    /// Returns false if the clock is not running, or its end takes the body away.
    bool runOut(const Rulebook::Clock& clock);
    /// As if the game's code had just made a zone around the body active. Returns false likewise.
    bool wake(TriggerId trigger);

    [[nodiscard]] TrailId trail();
    /// Whether the body is gone: to the `ending`, or with none because this guess is of no use.
    [[nodiscard]] bool isOver() const { return isOver_; }
    [[nodiscard]] const std::optional<Place>& ending() const { return ending_; }
    [[nodiscard]] Place restAt(StageId stage, std::uint32_t number) const {
        return {Place::Kind::Rest, stage, number, now_->held};
    }

    /// Each with the trail as it was then.
    std::vector<std::pair<Sight, TrailId>> sights;

private:
    Trail& changed();
    /// As the zones have left it.
    bool recall(Bit bit);
    /// With what the game's code may have done.
    bool read(Bit bit);
    bool meet(Sight sight);
    std::vector<bool> activeAround();
    void settle(std::vector<bool> wasActive);
    void trigger(TriggerId id);
    void fire(TriggerId id);
    bool survives();

    Explorer* explorer_;
    TrailId trail_;
    const Trail* now_;
    std::optional<Trail> changed_;
    std::vector<bool>* choices_;
    std::size_t chosen_ = 0;
    ArrivalId door_ = none;
    bool isOver_ = false;
    std::optional<Place> ending_;
};

/// What a search or a flood shares: its trails, and the steps that it has found.
class Explorer {
public:
    /// A flood allows for all that clocks and the game's code might do. No move goes on past the `ban`.
    /// With a `state`, bits have only its values.
    Explorer(const Rulebook& rules, bool isFlood, Sight ban, const Cube* state = nullptr)
        : rules_(&rules), isFlood_(isFlood), ban_(ban), state_(state) {}

    [[nodiscard]] const Trail& operator[](TrailId trail) const { return *trails_[trail]; }
    [[nodiscard]] TrailId idOf(const Trail& trail);

    /// Calls `move(guess)` once for each way in which it may turn out.
    template <class Move> void branch(TrailId trail, Move move) {
        std::vector<bool> choices;
        do {
            ++found.work;
            Guess guess(*this, trail, choices);
            move(guess);
            while (!choices.empty() && choices.back()) {
                choices.pop_back();
            }
            if (!choices.empty()) {
                choices.back() = true;
            }
        } while (!choices.empty() && hasWorkLeft());
    }

    /// Calls `after(guess, clock)` for each thing that may happen while the body does nothing.
    template <class After> void letTimePass(StageId stage, TrailId trail, After after) {
        const std::vector<Rulebook::Clock>& clocks = rules_->clocks();
        const World& world = rules_->world();
        for (std::uint32_t clock = 0; clock < clocks.size(); ++clock) {
            if (!clocks[clock].isDelay || world.stageOf(world.triggers()[clocks[clock].trigger].level) == stage) {
                branch(trail, [&](Guess& guess) {
                    guess.runOut(clocks[clock]);
                    after(guess, clock);
                });
            }
        }
        for (const TriggerId trigger : (*this)[trail].around) {
            if (isFlood_ && dependsOnCode(trigger)) {
                branch(trail, [&](Guess& guess) {
                    guess.wake(trigger);
                    after(guess, none);
                });
            }
        }
    }

    /// Null if it has such a step already. The result lasts until the next call.
    Step* add(const Place& from, const Place& to, TrailId trail, const Box& where);

    /// Adds the steps to what the guess has seen and to its ending, and calls `complete(step)` for new ones.
    /// Returns whether the body goes on.
    template <class Complete> bool note(const Place& from, Guess& guess, const Box& where, Complete complete) {
        for (const auto& [sight, trail] : guess.sights) {
            if (Step* step = add(from, {Place::Kind::Seen, 0, sight}, trail, where)) {
                complete(*step);
            }
        }
        guess.sights.clear();
        if (Step* step = guess.ending() ? add(from, *guess.ending(), guess.trail(), where) : nullptr) {
            complete(*step);
        }
        return !guess.isOver();
    }

    /// Adds the steps by which a body that rests at `from` waits.
    void addWaits(const Place& from, TrailId trail, const Box& where);

    [[nodiscard]] bool hasWorkLeft() {
        found.isCutShort = found.isCutShort || found.work > mostWork;
        return !found.isCutShort;
    }
    [[nodiscard]] Steps finish();

    Steps found;
    std::uint64_t mostWork = 1'000'000;

private:
    friend class Guess;

    [[nodiscard]] bool dependsOnCode(TriggerId trigger) const;

    const Rulebook* rules_;
    bool isFlood_;
    Sight ban_;
    const Cube* state_;
    std::map<Trail, TrailId> ids_;
    std::vector<const Trail*> trails_;
    std::map<std::pair<TrailId, Place>, std::size_t> known_;
    std::set<Sight> met_;
};

} // namespace zonesmith::play
