#include "rulebook.h"

namespace zonesmith::play {

void putIn(Cube& cube, Literal literal) {
    const auto place = std::ranges::lower_bound(cube, literal.bit, {}, &Literal::bit);
    if (place != cube.end() && place->bit == literal.bit) {
        *place = literal;
    } else {
        cube.insert(place, literal);
    }
}

Rulebook::Rulebook(const World& world) : world_(&world), rules_(world.triggers().size()) {
    addCheckpoints();
    for (std::size_t i = 0; i < abilities_.size(); ++i) {
        const std::string& flag = world.player().*playerFlags[i].second;
        abilities_[i] = flag.empty() ? none : bitOf(flag);
    }
    std::set<std::string> cleared;
    for (const Trigger& trigger : world.triggers()) {
        cleared.insert(trigger.zone.logic.clears.begin(), trigger.zone.logic.clears.end());
    }
    for (TriggerId id = 0; id < rules_.size(); ++id) {
        if (const Trigger& trigger = world.triggers()[id];
            !trigger.isPassive && (trigger.isSensed || trigger.terrain)) {
            addRule(id, cleared);
        }
    }
    for (const Clock& clock : clocks_) {
        bits_[clock.bit].isClock = true;
    }
}

Bit Rulebook::addBit() {
    bits_.push_back({.isWritten = true});
    return static_cast<Bit>(bits_.size() - 1);
}

Bit Rulebook::bitOf(const std::string& flag) {
    const auto [entry, isNew] = byFlag_.try_emplace(flag, static_cast<Bit>(bits_.size()));
    if (isNew) {
        bits_.push_back({.flag = flag,
                         .atStart = std::ranges::count(world_->setup().route.flags, flag) > 0,
                         .isSetByCode = world_->isSetByCode(flag)});
    }
    return entry->second;
}

void Rulebook::addCheckpoints() {
    for (ArrivalId arrival = 0; arrival < world_->arrivals().size(); ++arrival) {
        if (arrival == 0 || world_->arrivals()[arrival].checkpoint) {
            respawns_.emplace_back(arrival, Cube());
        }
    }
    for (std::size_t digit = 1; digit < respawns_.size(); digit *= 2) {
        const Bit bit = addBit();
        for (std::size_t number = 0; number < respawns_.size(); ++number) {
            respawns_[number].second.push_back({bit, (number & digit) != 0});
        }
    }
}

void Rulebook::addRule(TriggerId id, const std::set<std::string>& cleared) {
    const Trigger& trigger = world_->triggers()[id];
    const Logic& logic = trigger.zone.logic;
    Rule& rule = rules_[id];
    for (const auto& [flags, value] : {std::pair{&logic.required, true}, std::pair{&logic.unless, false}}) {
        for (const std::string& flag : *flags) {
            rule.needs.push_back({bitOf(flag), value});
        }
    }
    // Where firing again changes nothing, neither does a once or a cooldown.
    bool differsWhenRepeated = trigger.door != none || trigger.checkpoint != none;
    for (const auto& [flags, value] : {std::pair{&logic.clears, false}, std::pair{&logic.sets, true}}) {
        for (const std::string& flag : *flags) {
            if (world_->matters(flag)) {
                const Bit bit = bitOf(flag);
                putIn(rule.writes, {bit, value});
                bits_[bit].isWritten = true;
                bits_[bit].isCleared = cleared.contains(flag);
                differsWhenRepeated = differsWhenRepeated || cleared.contains(flag);
            }
        }
    }
    if (trigger.checkpoint != none) {
        for (const Literal digit :
             std::ranges::find(respawns_, trigger.checkpoint, &std::pair<ArrivalId, Cube>::first)->second) {
            putIn(rule.writes, digit);
        }
    }
    if (differsWhenRepeated && logic.once) {
        rule.spent = addBit();
    } else if (differsWhenRepeated && logic.cooldown > 0) {
        rule.cooling = addBit();
        clocks_.push_back({id, rule.cooling, false});
    }
    const bool isInOrder = trigger.isAsked && !world_->setup().route.order.empty();
    if (logic.delay > 0 && (differsWhenRepeated || !rule.writes.empty() || isInOrder)) {
        rule.waiting = addBit();
        clocks_.push_back({id, rule.waiting, true});
        for (const Literal write : rule.writes) {
            bits_[write.bit].isWrittenLater = true;
        }
    }
}

Cube Rulebook::start() const {
    Cube all;
    for (Bit bit = 0; bit < bits_.size(); ++bit) {
        all.push_back({bit, bits_[bit].atStart});
    }
    return all;
}

} // namespace zonesmith::play
