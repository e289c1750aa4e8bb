#include "run.h"

#include "zonesmith/base/progress.h"

namespace zonesmith::play {

Run::Run(const World& world, const Mover& mover) : world_(&world), avatar_(mover.makeAvatar()) {
    for (const std::string& flag : world.setup().route.flags) {
        state_.set(flag);
    }
    arrive();
    addFrame(false);
}

void Run::tick(const Input& input) {
    happenings_.clear();
    if (!goesOn()) {
        return;
    }
    if (way_.inputs.empty() || way_.inputs.back().input != input) {
        way_.inputs.push_back({input});
    } else {
        ++way_.inputs.back().ticks;
    }
    const bool arrives = isInTransit();
    if (arrives) {
        arrive();
    } else {
        avatar_->tick(input, *this);
        if (fate_ == Fate::Playing && !isInTransit()) {
            runClocks();
        }
    }
    addFrame(arrives);
}

void Run::addFrame(bool isArrival) {
    if (fate_ == Fate::Left) {
        way_.frames.push_back({way_.frames.back().level, way_.frames.back().at});
        return;
    }
    const auto [level, at] = world_->inLevel(world_->stageOf(world_->arrivals()[arrival_].level), avatar_->position());
    way_.frames.push_back({level, at, isArrival});
}

void Run::arrive() {
    arrival_ = std::exchange(next_, none);
    std::ranges::for_each(std::exchange(around_, {}), [this](TriggerId id) { leave(id); });
    if (world_->arrivals()[arrival_].at) {
        avatar_->arrive(arrival_, *this);
    } else {
        fate_ = Fate::Left;
    }
}

void Run::tell(Happening::Kind kind, TriggerId id) {
    if (const Trigger& trigger = world_->triggers()[id]; trigger.item || kind >= Happening::Kind::Death) {
        happenings_.push_back({kind, trigger.level, trigger.item});
    }
}

void Run::leave(TriggerId id) {
    logic_.exit(id);
    tell(Happening::Kind::Exit, id);
}

bool Run::isActive(TriggerId trigger) { return state_.isActive(world_->triggers()[trigger].zone.logic); }

bool Run::has(Ability ability) {
    const std::string& flag = world_->player().*playerFlags[static_cast<std::size_t>(ability)].second;
    return flag.empty() || state_.has(flag);
}

bool Run::pass(std::span<const TriggerId> swept, std::span<const TriggerId> left, bool isArrival) {
    const std::size_t moment = ++moments_;
    for (const TriggerId id : swept) {
        const auto place = std::ranges::lower_bound(around_, id);
        if (place != around_.end() && *place == id) {
            continue;
        }
        sights_.try_emplace(touchOf(id), moment);
        if (!world_->triggers()[id].isPassive) {
            around_.insert(place, id);
            tell(id == world_->goal() ? Happening::Kind::Goal : Happening::Kind::Enter, id);
            logic_.enter(id, world_->triggers()[id].zone, isArrival);
            settle();
        }
    }
    if (!survives()) {
        return false;
    }
    std::erase_if(around_, [&](TriggerId id) {
        const bool isGone = !std::ranges::binary_search(left, id);
        if (isGone) {
            leave(id);
        }
        return isGone;
    });
    return true;
}

void Run::settle() {
    logic_.settle(state_, [this](TriggerId id, bool fires) {
        if (fires) {
            noteFiring(id);
        }
    });
}

void Run::noteFiring(TriggerId id) {
    const Trigger& trigger = world_->triggers()[id];
    sights_.try_emplace(firingOf(id), ++moments_);
    tell(Happening::Kind::Fire, id);
    checkpoint_ = trigger.checkpoint == none ? checkpoint_ : trigger.checkpoint;
    next_ = next_ == none ? trigger.door : next_;
}

bool Run::survives() {
    const auto killer = std::ranges::find_if(around_, [this](TriggerId id) {
        return world_->triggers()[id].terrain == TerrainKind::Deadly && isActive(id);
    });
    if (killer != around_.end()) {
        tell(Happening::Kind::Death, *killer);
        next_ = checkpoint_;
    }
    return !isInTransit();
}

void Run::runClocks() {
    const std::string stage = std::to_string(world_->stageOf(world_->arrivals()[arrival_].level));
    for (const std::string& name : state_.advance(1 / world_->tickRate(), stage)) {
        if (const auto id = static_cast<TriggerId>(std::stoul(name)); isActive(id)) {
            state_.fire(world_->triggers()[id].zone.name, world_->triggers()[id].zone.logic);
            noteFiring(id);
            settle();
            survives();
        }
    }
}

std::optional<std::size_t> Run::timeOf(Sight sight) const {
    const auto found = sights_.find(sight);
    return found == sights_.end() ? std::nullopt : std::optional(found->second);
}

bool Run::isAt(const Place& place) const {
    switch (place.kind) {
    case Place::Kind::Rest:
        return goesOn() && !isInTransit() && world_->stageOf(world_->arrivals()[arrival_].level) == place.stage &&
               avatar_->restingPlace() == place.number;
    case Place::Kind::Arrival: return (isInTransit() ? next_ : arrival_) == place.number;
    case Place::Kind::Lost: return fate_ == Fate::FellOut || fate_ == Fate::InWall;
    default: return isInTransit();
    }
}

void Run::follow(const Rulebook& rules, std::span<const Step* const> steps) {
    for (std::size_t first = 0; first < steps.size() && goesOn();) {
        stopIfCancelled();
        const Step& step = *steps[first];
        if (step.from.kind == Place::Kind::Arrival && first > 0) {
            tick({});
        }
        if (step.clock != none) {
            const Rulebook::Clock& clock = rules.clocks()[step.clock];
            const LogicZone& zone = world_->triggers()[clock.trigger].zone;
            const double ticks = clock.isDelay ? maxTicks : zone.logic.cooldown * world_->tickRate() + 1;
            for (std::uint32_t waited = 0;
                 waited < ticks && goesOn() && !isInTransit() && (!clock.isDelay || state_.isDelayed(zone.name));
                 ++waited) {
                tick({});
            }
        }
        std::size_t end = first + 1;
        if (step.clock == none && step.from.kind != Place::Kind::Dead) {
            while (end < steps.size() && steps[end]->from.kind == Place::Kind::Rest && steps[end]->clock == none) {
                ++end;
            }
            avatar_->follow(steps.subspan(first, end - first), *this);
        }
        first = end;
    }
}

} // namespace zonesmith::play
