#pragma once

#include "../senses.h"
#include "physics.h"
#include "piece.h"
#include "zonesmith/base/box_tree.h"

namespace zonesmith::play {

using LedgeId = std::uint32_t;

/// A slanted ledge lies this far above its face, so that rounding never puts it within a face in line with that.
inline constexpr Unit ledgeLift = 4;
/// A falling body that is this little below a ledge still lands on it.
inline constexpr Unit ledgeGrip = ledgeLift + 2;

/// A straight stretch where the body's centre is while that stands on something. It touches the same triggers all
/// along.
struct Ledge {
    Span xs;
    Point from; ///< With `to`, its line, which may be longer.
    Point to;
    TriggerId support = none; ///< Only where that comes and goes.
    bool isOneWay = false;
    /// The way down a face that is too steep to stand on, which the body slides down. Otherwise 0.
    int downhill = 0;
    std::vector<TriggerId> around = {};

    /// Beyond one of its ends.
    struct End {
        std::vector<std::pair<LedgeId, Unit>> next; ///< Ledges that go on from there and where, the best first.
        bool isSill = false;  ///< A gap opens there that a rising or falling body could pass within a tick.
        bool isCleft = false; ///< A steep face comes down to it from the other side.
    };
    std::array<End, 2> ends = {};
    LedgeId foot = none; ///< Of a steep one: a point where the body stands if it can slide no further.

    [[nodiscard]] Unit heightAt(Unit x) const { return heightOn(from, to, x); }
    [[nodiscard]] Span heightsOver(Span columns) const {
        return Span::between(heightAt(columns.low), heightAt(columns.high));
    }
    [[nodiscard]] Point pointAt(Unit x) const { return {x, heightAt(x)}; }
    [[nodiscard]] const End& end(int direction) const { return ends[direction < 0 ? 0 : 1]; }
    [[nodiscard]] bool isLevel() const { return from.y == to.y; }
    /// Of a steep one, the first x downhill that is no higher than `y`, or else its lowest.
    [[nodiscard]] Unit firstDownTo(Unit y) const;
};

/// At least all that meets a box.
struct Nearby {
    Span xs;
    Span ys;
    std::vector<const Piece*> solids;
    std::vector<const Piece*> sensors;
    std::vector<const Piece*> ladders;
    std::vector<LedgeId> ledges;
    std::vector<std::uint32_t> numbers; ///< Only room to work in.
};

/// Where a body is. It has no ledge while it is in the air.
struct Footing {
    Point at;
    LedgeId ledge = none;
};

/// A stage from the side.
class Course {
public:
    Course(const World& world, StageId stage);

    [[nodiscard]] const Physics& physics() const { return physics_; }
    [[nodiscard]] const Ledge& operator[](LedgeId ledge) const { return ledges_[ledge]; }
    [[nodiscard]] Point placeOf(ArrivalId arrival) const { return arrivals_.at(arrival); }
    /// Whether a body that is so low can never get back to anything.
    [[nodiscard]] bool isBelowAll(Unit y) const { return y > depths_; }

    void gather(Span xs, Span ys, Nearby& nearby) const;
    /// `nearby` must hold the point. Without `senses`, only walls that are always there count.
    [[nodiscard]] static bool isBlocked(Point point, const Nearby& nearby, Senses* senses);

    /// Whether the body can get onto it now.
    [[nodiscard]] bool isOpen(LedgeId id, Senses& senses) const;
    /// Where the next step past a ledge's end leads. None at a wall. `nearby` must hold the end and a little more.
    [[nodiscard]] std::optional<Footing> stepOff(LedgeId id, int direction, const Nearby& nearby, Senses& senses) const;
    /// The same for the low end of a steep one.
    [[nodiscard]] Footing slideOff(LedgeId id, const Nearby& nearby, Senses& senses) const;

private:
    void addPieces(std::span<const Fixture> fixtures);
    void addLedges();
    void addOpenStretchesOf(const Ledge& line, const Piece* own, bool topsLadder);
    void link(LedgeId id, int direction);

    const World* world_;
    Physics physics_;
    std::vector<Piece> pieces_;
    std::vector<Ledge> ledges_;
    std::optional<BoxTree> tree_; ///< Of the pieces, and after them the ledges. In units.
    std::map<ArrivalId, Point> arrivals_;
    Unit depths_ = 0;
};

} // namespace zonesmith::play
