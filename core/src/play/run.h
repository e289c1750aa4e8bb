#pragma once

#include "mover.h"
#include "zonesmith/play/simulation.h"

namespace zonesmith::play {

/// One game from the route's start. It shares no logic with the search, whose ways it tests.
class Run final : private Senses {
public:
    /// Both must outlive it.
    Run(const World& world, const Mover& mover);

    void tick(const Input& input);
    /// Tries to take the steps, which follow each other from the start.
    void follow(const Rulebook& rules, std::span<const Step* const> steps);

    [[nodiscard]] Fate fate() const { return fate_; }
    /// Whether it has died or gone through a door, and arrives with the next tick.
    [[nodiscard]] bool isInTransit() const { return next_ != none; }
    /// Whether ticks are of any more use.
    [[nodiscard]] bool goesOn() const { return fate_ == Fate::Playing && way_.frames.size() <= maxTicks; }
    [[nodiscard]] bool isAt(const Place& place) const;
    [[nodiscard]] ArrivalId lastArrival() const { return arrival_; }
    [[nodiscard]] const Way& way() const { return way_; }
    [[nodiscard]] const GameState& state() const { return state_; }
    [[nodiscard]] const std::vector<Happening>& happenings() const { return happenings_; }
    [[nodiscard]] const std::vector<TriggerId>& around() const override { return around_; }
    /// When it was first had. Touches of one move count as at once.
    [[nodiscard]] std::optional<std::size_t> timeOf(Sight sight) const;

private:
    bool isActive(TriggerId trigger) override;
    bool has(Ability ability) override;
    bool pass(std::span<const TriggerId> swept, std::span<const TriggerId> left, bool isArrival) override;
    void lose(bool isInWall) override { fate_ = isInWall ? Fate::InWall : Fate::FellOut; }

    void arrive();
    void leave(TriggerId id);
    void settle();
    void noteFiring(TriggerId id);
    bool survives();
    void runClocks();
    void tell(Happening::Kind kind, TriggerId id);
    void addFrame(bool isArrival);

    const World* world_;
    std::unique_ptr<Avatar> avatar_;
    GameState state_;
    BodyLogic logic_;
    std::vector<TriggerId> around_;
    ArrivalId arrival_ = 0;
    ArrivalId next_ = 0;
    ArrivalId checkpoint_ = 0;
    Fate fate_ = Fate::Playing;
    Way way_;
    std::vector<Happening> happenings_;
    std::map<Sight, std::size_t> sights_;
    std::size_t moments_ = 0;
};

} // namespace zonesmith::play
