#include "zonesmith/routes/walk_logic.h"

#include "zonesmith/model/flags.h"
#include "zonesmith/runtime/body_logic.h"

#include <algorithm>
#include <map>
#include <set>

namespace zonesmith {
namespace {

std::vector<Slot> firingZonesOf(const Level& level, std::span<const WalkEvent> events) {
    std::set<Slot> met;
    for (const WalkEvent& event : events) {
        if (const Zone& zone = level.zones[event.zone]; zone.door || hasLogic(level.settings, zone)) {
            met.insert(event.zone);
        }
    }
    std::vector<Slot> zones(met.begin(), met.end());
    sortInZoneOrder(level, zones);
    return zones;
}

/// Plays a walk's events through the run-time's own logic.
class LogicReplay {
public:
    LogicReplay(const Level& level, std::vector<Slot> zones, std::span<const std::string> flags)
        : slots_(std::move(zones)), speed_(walkingSpeed(level.settings.rules.motion)),
          tick_(1 / level.settings.rules.motion.tickRate), state_(stateWithFlags(flags)), noted_(state_) {
        for (const Slot slot : slots_) {
            const Zone& zone = level.zones[slot];
            const auto number = static_cast<std::uint32_t>(zones_.size());
            numbers_[slot] = number;
            // Known by number, as two zones may share an id.
            zones_.push_back(
                {{"", std::to_string(number)}, logicFrom(resolvedLogic(level.settings, zone)), zone.door.has_value()});
        }
    }

    std::vector<WalkFiring> play(const MeasuredPath& path, std::span<const WalkEvent> events) {
        while (told_ < events.size()) {
            const std::size_t step = events[told_].step;
            const bool isArrival = step == 0 || path.isTeleport(step);
            runClocksTo(path.distanceOf(events[told_]));
            // A zone that a teleport leaves does not fire.
            for (std::size_t next = told_; isArrival && next < events.size() && events[next].step == step; ++next) {
                take({EventKind::Exit, events[next].zone}, true);
            }
            while (told_ < events.size() && events[told_].step == step) {
                runClocksTo(path.distanceOf(events[told_]));
                take(events[told_++], isArrival);
            }
        }
        runClocksTo(path.length());
        return std::move(firings_);
    }

private:
    static constexpr std::size_t mostFirings = 100'000;
    static constexpr double longestWait = 1e12; ///< Outlasts any clock, and is finite at any speed.

    void take(const WalkEvent& event, bool isArrival) {
        const auto number = numbers_.find(event.zone);
        if (number == numbers_.end()) {
            return;
        }
        if (event.kind == EventKind::Enter) {
            body_.enter(number->second, zones_[number->second], isArrival);
            settle();
        } else {
            body_.exit(number->second);
        }
    }

    void settle() {
        body_.settle(state_, [this](std::uint32_t number, bool fires) {
            if (fires) {
                note(number);
            } else if (state_.isDelayed(zones_[number].name)) {
                // A game runs its clocks once a tick, so no delay is shorter.
                alarms_.insert(along_ + std::max(zones_[number].logic.delay, tick_) * speed_);
            }
        });
    }

    void runClocksTo(double along) {
        while (!alarms_.empty() && *alarms_.begin() <= along && ++alarmsRung_ < mostFirings) {
            advanceTo(alarms_.extract(alarms_.begin()).value());
        }
        advanceTo(along);
    }

    void advanceTo(double along) {
        const double seconds = std::clamp((along - along_) / speed_, 0.0, longestWait);
        along_ = std::max(along, along_);
        const std::vector<std::string> due = state_.advance(seconds, "");
        for (const std::string& name : due) {
            const auto number = static_cast<std::uint32_t>(std::stoul(name));
            if (const LogicZone& zone = zones_[number]; state_.isActive(zone.logic)) {
                state_.fire(zone.name, zone.logic);
                note(number);
            }
        }
        if (!due.empty()) {
            settle();
        }
    }

    void note(std::uint32_t number) {
        WalkFiring firing{slots_[number], told_, along_};
        const Logic& logic = zones_[number].logic;
        for (const std::vector<std::string>* flags : {&logic.clears, &logic.sets}) {
            for (const std::string& flag : *flags) {
                if (const bool isSet = state_.has(flag); isSet != noted_.has(flag)) {
                    noted_.set(flag, isSet);
                    (isSet ? firing.sets : firing.clears).push_back(flag);
                }
            }
        }
        firings_.push_back(std::move(firing));
    }

    std::vector<Slot> slots_; ///< In zone order, as `zones_` is.
    std::vector<LogicZone> zones_;
    std::map<Slot, std::uint32_t> numbers_;
    double speed_;
    double tick_;
    GameState state_;
    GameState noted_; ///< The flags as of the last firing that was noted.
    BodyLogic body_;
    std::set<double> alarms_; ///< Where along the path a delay may end.
    std::size_t alarmsRung_ = 0;
    double along_ = 0;
    std::size_t told_ = 0;
    std::vector<WalkFiring> firings_;
};

} // namespace

std::vector<WalkFiring> firingsOfWalk(const Level& level, const MeasuredPath& path, std::span<const WalkEvent> events,
                                      std::span<const std::string> flags) {
    std::vector<Slot> zones = firingZonesOf(level, events);
    return zones.empty() ? std::vector<WalkFiring>() : LogicReplay(level, std::move(zones), flags).play(path, events);
}

GameState stateWithFlags(std::span<const std::string> flags) {
    GameState state;
    for (const std::string& flag : flags) {
        state.set(flag);
    }
    return state;
}

void applyFiring(GameState& state, const WalkFiring& firing) {
    for (const std::string& flag : firing.clears) {
        state.set(flag, false);
    }
    for (const std::string& flag : firing.sets) {
        state.set(flag);
    }
}

std::vector<ExpectedFiring> expectationOf(const Level& level, std::span<const WalkFiring> firings) {
    std::vector<ExpectedFiring> expected;
    expected.reserve(firings.size());
    for (const WalkFiring& firing : firings) {
        expected.push_back({level.zones[firing.zone].id, firing.sets, firing.clears});
    }
    return expected;
}

void expectEvents(const Level& level, Walk& walk, std::span<const WalkEvent> events) {
    walk.expected = expectationOf(level, events);
    walk.expectedFirings.reset();
    if (!firingZonesOf(level, events).empty()) {
        walk.expectedFirings =
            expectationOf(level, firingsOfWalk(level, MeasuredPath(walk.path, walk.teleports), events, walk.flags));
    }
}

} // namespace zonesmith
