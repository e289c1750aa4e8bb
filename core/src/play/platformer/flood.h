#pragma once

#include "course.h"
#include "flight.h"

namespace zonesmith::play {

/// A grid of heights. It repeats with each tick of a fall at top speed, so that all such falls share their rows.
class Rows {
public:
    Rows(const Physics& physics, int fineness);

    [[nodiscard]] Span around(Unit y) const;

    Unit height; ///< Some are a few units less.

private:
    Unit period_;
};

/// Moves sets of bodies as Runner moves one, and errs only towards more. What it can't reach, no body can.
///
/// Across, a set is exact. Heights are exact too until a flight begins anew in the air, where they widen to the rows
/// of a grid. So the error is a row for each such jump, and does not grow with time. Where a wall or a zone takes only
/// some heights of a set, both outcomes go on.
class Flood {
public:
    Flood(const Rulebook& rules, const Course& course, const Flooding& how);

    /// All steps are from the first place.
    [[nodiscard]] Steps from(std::span<const Place> places);

private:
    /// How a set of bodies meets a trigger in one move. Some of them may touch it.
    struct Brush {
        TriggerId trigger = none;
        bool allTouch = false;
        bool someStay = false;
        bool allStay = false;
    };

    // flood.cpp: where flights begin, and what the player can do in one.
    void startAt(const Place& place);
    void leaveLedge(LedgeId id, TrailId start);
    void act(const Flight& flight, const SpanSet& columns);
    void jumpAndDash(const Flight& flight, Span xs);
    void useWallsAndLadders(const Flight& flight, Span xs);
    void relaunch(Flight flight, Span xs);
    void goOnFrom(const Footing& footing, Flight flight, Guess& guess);
    void rest(Guess& guess, LedgeId ledge, const Box& where);
    void leaveOutWhatIsCovered(const Flight& flight, SpanSet& columns);
    [[nodiscard]] std::shared_ptr<const Sky> sky() const;
    void addPatches();
    template <class Then> void withAbility(Ability ability, TrailId trail, Then then);

    // flood_moves.cpp: one tick.
    void move(const Flight& flight, Span xs);
    void moveAcross(const Flight& flight, Span xs, Guess& guess);
    void senseAcross(Flight flight, Span from, Span to);
    void moveUpOrDown(Flight flight, Span xs);
    void rise(const Flight& flight, Span xs, Unit by, Guess& guess);
    void fall(const Flight& flight, Span xs, Unit by, bool passesOneWays, Guess& guess);
    void land(const Flight& flight, Span xs, LedgeId id, Span heights, Unit by);
    void catchSills(const Flight& flight, Span xs, Span swept);
    /// `flight` has the heights that the bodies end at. They go on as `row`, which holds those, or else start anew.
    void senseUpOrDown(Flight flight, Span xs, Span from, std::optional<Span> row);
    void goOn(Flight flight, Span xs, std::optional<Span> row);
    void brushUpOrDown(Span xs, Span from, Span to, std::vector<Brush>& brushes) const;
    /// Returns whether the bodies go on.
    bool sense(Guess& guess, std::span<const Brush> brushes, const Ledge* ledge, const Box& where,
               bool isArrival = false);

    [[nodiscard]] Span anySpeed() const { return {-physics_->run, physics_->run}; }

    const World* world_;
    const Course* course_;
    const Physics* physics_;
    const Flooding* how_;
    Rows rows_;
    Place from_;
    Explorer explorer_;
    FlightLog log_{explorer_, physics_->topFall};
    std::vector<std::uint32_t> ledges_; ///< Those that it starts from, ascending.
    /// A trail with which bodies have come to rest in a group, and that group's sky, or none for this one's own.
    /// Its flood takes over from there.
    std::set<std::pair<TrailId, std::uint32_t>> handovers_;
    std::set<std::size_t> skiesUsed_;
    std::vector<TrailId> unassuming_; ///< By trail, the same with nothing assumed.
    Nearby nearby_;
    /// Lists for one call each, kept so that a move allocates nothing.
    struct {
        SpanSet uncovered;
        SpanSet wallsAround;
        SpanSet wallsAcross;
        SpanSet wallsUpOrDown;
        std::vector<Unit> cutsUpOrDown;
        std::vector<Span> faces;
        std::vector<std::pair<Span, LedgeId>> ledges;
        std::vector<Unit> cutsAtLedges;
    } room_;
    // Of the bodies that are being moved.
    bool drops_ = false; ///< Through one-way platforms.
    /// Where their flight would be if nothing were in the way. They stay in that, so that a slope makes no new ones.
    std::optional<Span> nextRow_;
};

} // namespace zonesmith::play
