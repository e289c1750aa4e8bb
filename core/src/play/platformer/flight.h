#pragma once

#include "../explorer.h"
#include "physics.h"

#include <deque>
#include <queue>

namespace zonesmith::play {

/// Bodies off the ground that are alike but for their x: each has some y and some speed across of these.
struct Flight {
    Span ys;
    Span speeds;
    Phase phase;
    TrailId trail = 0;

    bool operator==(const Flight&) const = default;
};

/// The x's that each flight has been seen at.
class FlightTable {
public:
    struct Entry {
        Flight flight;
        SpanSet seen = {};
    };

    /// Null if it has not been seen.
    [[nodiscard]] const SpanSet* find(const Flight& flight) const;
    /// Adds it if it is new.
    [[nodiscard]] std::uint32_t numberOf(const Flight& flight);

    std::deque<Entry> entries;

private:
    struct Slot {
        std::uint32_t entry = none;
        std::uint32_t hash = 0;
    };

    [[nodiscard]] std::size_t placeOf(const Flight& flight, std::uint32_t hash) const;

    std::vector<Slot> slots_ = std::vector<Slot>(256);
};

class Sky {
public:
    std::vector<std::uint32_t> ledges; ///< Of the group, ascending.
    FlightTable flights;               ///< Those with no trail, which they have as number 0.
};

/// A flood's flights, and which of their x's have yet to be moved on.
class FlightLog {
public:
    FlightLog(const Explorer& explorer, Unit topFall) : explorer_(&explorer), topFall_(topFall) {}

    void add(const Flight& flight, Span xs);
    /// Gives a flight and its new x's, in an order that lets many arrive before any moves on. Those with a short trail
    /// come first, as they cover others. Returns false when none is left.
    bool takeNext(Flight& flight, SpanSet& columns);

    [[nodiscard]] const FlightTable& table() const { return table_; }

private:
    /// Its trail's length, its round and its stretch; its age within that; and its number.
    using Turn = std::tuple<std::uint64_t, Unit, std::uint32_t>;

    void schedule(std::uint32_t number);

    const Explorer* explorer_;
    Unit topFall_;
    FlightTable table_;
    std::vector<std::uint32_t> freshOf_; ///< By flight, its place in `fresh_`, or none.
    std::vector<SpanSet> fresh_;
    std::vector<std::uint32_t> unused_;
    std::priority_queue<Turn, std::vector<Turn>, std::greater<>> turns_;
    Turn now_;
};

} // namespace zonesmith::play
