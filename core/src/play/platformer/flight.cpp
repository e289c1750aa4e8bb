#include "flight.h"

namespace zonesmith::play {
namespace {

std::uint32_t hashOfFlight(const Flight& flight) {
    const Phase& phase = flight.phase;
    const Unit timers = phase.timer + 64 * (phase.hold + 64 * (phase.coyote + 64 * Unit{flight.trail}));
    const Unit rest =
        static_cast<Unit>(phase.mode) + Unit{8} * phase.airJumps + (phase.hasDash ? 128 : 0) + (phase.mayCut ? 256 : 0);
    std::uint64_t hash = 0;
    for (const Unit value : {flight.ys.low + 3 * flight.ys.high, flight.speeds.low + 3 * flight.speeds.high, phase.fall,
                             timers * 512 + rest}) {
        hash = stirred(hash, value);
    }
    return static_cast<std::uint32_t>(hash);
}

/// Within a flight, abilities are only spent, timers only run down, and gravity only pulls.
std::uint64_t stretchOf(const Phase& phase) {
    const int part = phase.mode == Mode::Ladder       ? 0
                     : phase.mode == Mode::Dash       ? 1
                     : phase.mode == Mode::Pushed     ? 2
                     : phase.coyote > 0               ? 3
                     : phase.hold > 0 || phase.mayCut ? 4
                                                      : 5;
    const int spent = maxAirJumps + 1 - phase.airJumps - (phase.hasDash ? 1 : 0);
    const int rank = part + 8 * spent;
    return static_cast<std::uint64_t>(rank);
}

} // namespace

std::size_t FlightTable::placeOf(const Flight& flight, std::uint32_t hash) const {
    for (std::size_t place = hash & (slots_.size() - 1);; place = (place + 1) & (slots_.size() - 1)) {
        if (const Slot slot = slots_[place];
            slot.entry == none || (slot.hash == hash && entries[slot.entry].flight == flight)) {
            return place;
        }
    }
}

const SpanSet* FlightTable::find(const Flight& flight) const {
    const std::uint32_t entry = slots_[placeOf(flight, hashOfFlight(flight))].entry;
    return entry == none ? nullptr : &entries[entry].seen;
}

std::uint32_t FlightTable::numberOf(const Flight& flight) {
    const std::uint32_t hash = hashOfFlight(flight);
    Slot& slot = slots_[placeOf(flight, hash)];
    if (slot.entry != none) {
        return slot.entry;
    }
    const auto number = static_cast<std::uint32_t>(entries.size());
    slot = {number, hash};
    entries.push_back({flight});
    if (2 * entries.size() > slots_.size()) {
        for (const Slot old : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
            if (old.entry != none) {
                slots_[placeOf(entries[old.entry].flight, old.hash)] = old;
            }
        }
    }
    return number;
}

void FlightLog::add(const Flight& flight, Span xs) {
    if (xs.isEmpty() || flight.ys.isEmpty()) {
        return;
    }
    const std::uint32_t number = table_.numberOf(flight);
    if (number == freshOf_.size()) {
        freshOf_.push_back(none);
    }
    SpanSet& seen = table_.entries[number].seen;
    bool isNew = false;
    seen.forEachGapIn(xs, [&](Span gap) {
        if (freshOf_[number] == none) {
            schedule(number);
        }
        fresh_[freshOf_[number]].add(gap);
        isNew = true;
    });
    if (isNew) {
        seen.add(xs);
    }
}

void FlightLog::schedule(std::uint32_t number) {
    if (unused_.empty()) {
        unused_.push_back(static_cast<std::uint32_t>(fresh_.size()));
        fresh_.emplace_back();
    }
    freshOf_[number] = unused_.back();
    unused_.pop_back();

    constexpr std::uint64_t oneRound = 256;
    constexpr std::uint64_t oneLiteral = oneRound << 32U;
    const Flight& flight = table_.entries[number].flight;
    const Phase& phase = flight.phase;
    const Trail& trail = (*explorer_)[flight.trail];
    const std::uint64_t round = std::get<0>(now_) % oneLiteral / oneRound;
    Turn turn{(trail.assumed.size() + trail.written.size()) * oneLiteral + round * oneRound + stretchOf(phase),
              phase.timer + phase.hold > 0 ? -endless - phase.timer - phase.hold
              : phase.fall < topFall_      ? phase.fall
                                           : 2 * endless + flight.ys.low,
              number};
    if (std::tie(std::get<0>(turn), std::get<1>(turn)) < std::tie(std::get<0>(now_), std::get<1>(now_))) {
        std::get<0>(turn) += oneRound;
    }
    turns_.push(turn);
}

bool FlightLog::takeNext(Flight& flight, SpanSet& columns) {
    if (turns_.empty()) {
        return false;
    }
    now_ = turns_.top();
    turns_.pop();
    const std::uint32_t number = std::get<2>(now_);
    flight = table_.entries[number].flight;
    columns.clear();
    std::swap(columns, fresh_[unused_.emplace_back(std::exchange(freshOf_[number], none))]);
    return true;
}

} // namespace zonesmith::play
