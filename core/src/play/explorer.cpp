#include "explorer.h"

namespace zonesmith::play {
namespace {

bool isAmong(std::span<const std::uint32_t> ascending, std::uint32_t number) {
    return std::ranges::binary_search(ascending, number);
}

void insertInOrder(std::vector<std::uint32_t>& ascending, std::uint32_t number) {
    ascending.insert(std::ranges::upper_bound(ascending, number), number);
}

} // namespace

Guess::Guess(Explorer& explorer, TrailId trail, std::vector<bool>& choices)
    : explorer_(&explorer), trail_(trail), now_(&explorer[trail]), choices_(&choices) {}

bool Guess::choose() {
    if (chosen_ == choices_->size()) {
        choices_->push_back(false);
    }
    return (*choices_)[chosen_++];
}

Trail& Guess::changed() {
    if (!changed_) {
        now_ = &changed_.emplace(*now_);
    }
    return *changed_;
}

TrailId Guess::trail() {
    if (changed_) {
        trail_ = explorer_->idOf(*changed_);
        now_ = &(*explorer_)[trail_];
        changed_.reset();
    }
    return trail_;
}

bool Guess::read(Bit bit) {
    const bool value = recall(bit);
    const Rulebook::BitFacts& facts = explorer_->rules_->bits()[bit];
    if (explorer_->isFlood_) {
        return value || (facts.isSetByCode && choose());
    }
    if ((value ? facts.isClock : facts.isSetByCode) && !now_->isHoped) {
        changed().isHoped = true;
    }
    return value;
}

bool Guess::recall(Bit bit) {
    const Rulebook::BitFacts& facts = explorer_->rules_->bits()[bit];
    if (!facts.isWritten) {
        return facts.atStart;
    }
    for (const Cube* cube : {&now_->written, &now_->assumed}) {
        if (const Literal* known = findIn(*cube, bit)) {
            return known->value;
        }
    }
    const bool value = explorer_->state_ ? (*explorer_->state_)[bit].value : choose();
    putIn(changed().assumed, {bit, value});
    return value;
}

bool Guess::isActive(TriggerId trigger) {
    return std::ranges::all_of((*explorer_->rules_)[trigger].needs,
                               [this](Literal need) { return read(need.bit) == need.value; });
}

bool Guess::has(Ability ability) {
    const Bit bit = explorer_->rules_->bitOf(ability);
    return bit == none || read(bit);
}

void Guess::lose(bool isInWall) {
    isOver_ = true;
    ending_ = Place{Place::Kind::Lost, 0, isInWall ? 1U : 0U};
}

bool Guess::meet(Sight sight) {
    if (explorer_->rules_->world().triggers()[sight / 2].isAsked) {
        explorer_->met_.insert(sight);
        if (!explorer_->isFlood_ && !isAmong(now_->met, sight)) {
            insertInOrder(changed().met, sight);
        }
    }
    return sight != explorer_->ban_;
}

bool Guess::pass(std::span<const TriggerId> swept, std::span<const TriggerId> left, bool isArrival) {
    if (std::ranges::equal(swept, now_->around) && left.size() == swept.size()) {
        return true;
    }
    const World& world = explorer_->rules_->world();
    std::vector<TriggerId> entered;
    bool isBanned = false;
    for (const TriggerId id : swept) {
        if (isAmong(now_->around, id)) {
            continue;
        }
        if (world.triggers()[id].isInsideOfGate && !isArrival && isActive(id - 1)) {
            isOver_ = true;
            return false;
        }
        entered.push_back(id);
        isBanned = !meet(touchOf(id)) || isBanned;
    }
    for (const TriggerId id : entered) {
        const bool isSought = id == world.goal() || (world.setup().route.mustReachAll && world.triggers()[id].item);
        if (isSought && (!isBanned || touchOf(id) == explorer_->ban_)) {
            sights.emplace_back(touchOf(id), trail());
        }
    }
    isOver_ = isBanned;
    for (const TriggerId id : entered) {
        if (isOver_ || world.triggers()[id].isPassive) {
            continue;
        }
        std::vector<bool> wasActive = activeAround();
        std::vector<TriggerId>& around = changed().around;
        wasActive.insert(wasActive.begin() + (std::ranges::upper_bound(around, id) - around.begin()), false);
        insertInOrder(around, id);
        if (isArrival && world.triggers()[id].zone.isDoor) {
            insertInOrder(changed().held, id);
        }
        settle(std::move(wasActive));
    }
    if (!survives()) {
        return false;
    }
    const auto isGone = [&](TriggerId id) { return !isAmong(left, id); };
    if (std::ranges::any_of(now_->around, isGone)) {
        std::erase_if(changed().around, isGone);
        std::erase_if(changed().held, isGone);
    }
    return true;
}

std::vector<bool> Guess::activeAround() {
    std::vector<bool> active;
    for (const TriggerId id : std::vector(now_->around)) {
        active.push_back(isActive(id));
    }
    return active;
}

// As BodyLogic::settle.
void Guess::settle(std::vector<bool> wasActive) {
    const std::vector<TriggerId> around = now_->around;
    std::vector<bool> isInChain(around.size());
    while (!isOver_) {
        std::optional<std::size_t> next;
        for (std::size_t i = 0; i < around.size(); ++i) {
            if (const bool active = isActive(around[i]); !active || isInChain[i] || isAmong(now_->held, around[i])) {
                wasActive[i] = active;
            } else if (!wasActive[i] && !next) {
                next = i;
            }
        }
        if (!next) {
            return;
        }
        wasActive[*next] = true;
        isInChain[*next] = true;
        trigger(around[*next]);
    }
}

void Guess::trigger(TriggerId id) {
    const Rulebook::Rule& rule = (*explorer_->rules_)[id];
    for (const Bit bit : {rule.spent, rule.cooling, rule.waiting}) {
        if (bit != none && read(bit)) {
            return;
        }
    }
    if (rule.waiting == none) {
        fire(id);
    } else {
        putIn(changed().written, {rule.waiting, true});
    }
}

void Guess::fire(TriggerId id) {
    const World& world = explorer_->rules_->world();
    const Trigger& own = world.triggers()[id];
    if (own.isAsked && own.item && !world.setup().route.order.empty()) {
        if (!meet(firingOf(id))) {
            isOver_ = true;
            return;
        }
        sights.emplace_back(firingOf(id), trail());
    }
    const Rulebook::Rule& rule = (*explorer_->rules_)[id];
    for (const Literal write : rule.writes) {
        putIn(changed().written, write);
    }
    for (const Bit bit : {rule.spent, rule.cooling}) {
        if (bit != none) {
            putIn(changed().written, {bit, true});
        }
    }
    door_ = door_ == none ? own.door : door_;
}

bool Guess::survives() {
    const World& world = explorer_->rules_->world();
    const auto kills = [&](TriggerId id) {
        return world.triggers()[id].terrain == TerrainKind::Deadly && isActive(id);
    };
    if (isOver_) {
        return false;
    }
    if (std::ranges::any_of(std::vector(now_->around), kills)) {
        ending_ = Place{Place::Kind::Dead};
    } else if (door_ != none) {
        const Arrival& arrival = world.arrivals()[door_];
        ending_ = arrival.at              ? Place{Place::Kind::Arrival, world.stageOf(arrival.level), door_}
                  : arrival.doubt.empty() ? Place{Place::Kind::Away}
                                          : Place{Place::Kind::Unknown, 0, door_};
    }
    isOver_ = ending_.has_value();
    return !isOver_;
}

bool Guess::runOut(const Rulebook::Clock& clock) {
    if (!recall(clock.bit)) {
        isOver_ = true;
        return false;
    }
    putIn(changed().written, {clock.bit, false});
    if (clock.isDelay && isActive(clock.trigger)) {
        std::vector<bool> wasActive = activeAround();
        fire(clock.trigger);
        settle(std::move(wasActive));
    }
    return survives();
}

bool Guess::wake(TriggerId trigger) {
    std::vector<bool> wasActive = activeAround();
    wasActive[static_cast<std::size_t>(std::ranges::find(now_->around, trigger) - now_->around.begin())] = false;
    settle(std::move(wasActive));
    return survives();
}

TrailId Explorer::idOf(const Trail& trail) {
    const auto [entry, isNew] = ids_.try_emplace(trail, static_cast<TrailId>(trails_.size()));
    if (isNew) {
        trails_.push_back(&entry->first);
    }
    found.work += 4;
    return entry->second;
}

bool Explorer::dependsOnCode(TriggerId trigger) const {
    return std::ranges::any_of((*rules_)[trigger].needs,
                               [this](Literal need) { return rules_->bits()[need.bit].isSetByCode; });
}

Step* Explorer::add(const Place& from, const Place& to, TrailId trail, const Box& where) {
    const auto [entry, isNew] = known_.try_emplace({trail, to}, found.all.size());
    if (!isNew) {
        if (to.kind == Place::Kind::Rest) {
            found.all[entry->second].where.include(where);
        }
        return nullptr;
    }
    const Trail& own = (*this)[trail];
    const bool isPlace = to.kind != Place::Kind::Seen && to.kind != Place::Kind::Patch;
    // A delay that it has started may take the body away before it gets to the sight.
    const bool isInRace = !isPlace && std::ranges::any_of(rules_->clocks(), [&](const Rulebook::Clock& clock) {
        const Literal* written = findIn(own.written, clock.bit);
        return clock.isDelay && written && written->value;
    });
    return &found.all.emplace_back(
        Step{from, to, own.assumed, isPlace ? own.written : Cube(), where, own.met, own.isHoped || isInRace});
}

void Explorer::addWaits(const Place& from, TrailId trail, const Box& where) {
    letTimePass(from.stage, trail, [&](Guess& guess, std::uint32_t clock) {
        const auto complete = [clock](Step& step) { step.clock = clock; };
        if (note(from, guess, where, complete)) {
            if (Step* step = add(from, guess.restAt(from.stage, from.number), guess.trail(), where)) {
                complete(*step);
            }
        }
    });
}

Steps Explorer::finish() {
    found.met.assign(met_.begin(), met_.end());
    return std::move(found);
}

} // namespace zonesmith::play
