#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/geometry/outline_index.h"
#include "zonesmith/runtime/convex_sides.h"
#include "zonesmith/runtime/step_events.h"
#include "zonesmith/runtime/zone_set.h"

namespace zonesmith {

/// Bodies are numbered from 0, and a removed body's number is given out again.
using BodyId = std::uint32_t;

struct BodyOptions {
    double radius = 0;     ///< 0 for a point.
    double exitMargin = 0; ///< A body leaves a zone only once it is more than this far from it.
    ZoneMask mask = {};
    double width = 0;  ///< With a height, and no radius, it makes an upright box.
    double height = 0; ///< With a radius, and no width, it makes an upright capsule of this whole height.
};

struct Event {
    BodyId body = 0;
    std::uint32_t zone = 0;
    EventKind kind = EventKind::Enter;
    double t = 0; ///< How far along the step. 0 where nothing is swept.

    bool operator==(const Event&) const = default;
};

/// Tells when moving bodies enter and leave zones. Each step is swept, so no speed skips a zone.
///
/// A body's events come by `t`, then enters before exits, then zone order. The span that holds them lasts until the
/// next call that returns one. Buffers are kept, so once they have grown a step allocates nothing.
///
/// A body learns of zones that were switched on or off at its next move, at `t` 0, or from `refresh`.
///
/// A number that is no body's throws std::out_of_range. A tracker is for one thread; many may share a ZoneSet.
class ZONESMITH_API Tracker {
public:
    /// `zones` must outlive the tracker.
    explicit Tracker(const ZoneSet& zones) : zones_(&zones) {}
    explicit Tracker(ZoneSet&&) = delete;

    /// The body is nowhere until it first moves. Throws std::invalid_argument unless the sizes and the margin are
    /// from 0 to `maxCoordinate`, and the sizes make a shape.
    [[nodiscard]] BodyId add(const BodyOptions& options = {});
    /// Fires an exit for each zone that the body is in.
    std::span<const Event> remove(BodyId body);

    /// In a straight line. A position that is not finite, or is beyond 1e30, is nowhere; a move from or to nowhere is
    /// a teleport.
    std::span<const Event> move(BodyId body, Vec2 to);
    /// Moves each body to the position at the same place in `to`, and lists the events body by body. Throws
    /// std::invalid_argument if the lengths differ. If it throws, no body has moved.
    std::span<const Event> moveAll(std::span<const BodyId> bodies, std::span<const Vec2> to);
    /// Fires nothing for the zones on the way, or for those that hold both places.
    std::span<const Event> teleport(BodyId body, Vec2 to);
    /// For a body that comes from another set of zones: it is at `at` and in `zones`, and fires nothing. What is untrue
    /// of that fires at its next move, at `t` 0.
    void adopt(BodyId body, Vec2 at, std::span<const std::uint32_t> zones);
    /// Fires at once, for every body, the exits from zones since switched off and the enters to those switched on.
    std::span<const Event> refresh();

    /// The zones that the body is in, as ZoneSet::query lists them.
    std::size_t zonesOf(BodyId body, std::span<std::uint32_t> found) const;
    /// The first of them: the highest priority, then file order.
    [[nodiscard]] std::optional<std::uint32_t> winningZone(BodyId body) const;

private:
    static constexpr Vec2 nowhere{std::numeric_limits<double>::infinity(), 0};

    /// All that most steps touch.
    struct Motion {
        Vec2 at = nowhere;
        Vec2 anchor;                 ///< Where the neighbours were last looked at.
        double squaredClearance = 0; ///< Nothing can fire while the body stays nearer than this to the anchor.

        [[nodiscard]] bool isClearTo(Vec2 to) const { return dot(to - anchor, to - anchor) < squaredClearance; }
    };

    struct Neighbour {
        double gap = 0; ///< The body can go at least this far from its anchor before the zone fires.
        std::uint32_t zone = 0;
        std::uint32_t sides : 31 = 0; ///< Its place in `sides_`.
        std::uint32_t inside : 1 = 0;
    };

    struct Body {
        Box home; ///< While its centre is in here, it can touch only its neighbours. Empty if they are not known.
        double radius = 0;
        double exitRadius = 0;
        Vec2 half; ///< Of the box that those radii are around.
        double halfDiagonal = 0;
        std::size_t first = 0; ///< Its block of `neighbours_`.
        std::size_t count = 0;
        std::size_t capacity = 0;
        ZoneMask mask;
    };

    void require(BodyId body) const;
    [[nodiscard]] std::span<Neighbour> neighboursOf(const Body& body) {
        return std::span(neighbours_).subspan(body.first, body.count);
    }

    void beginCall();
    void step(BodyId id, Vec2 to);
    void sweep(BodyId id, Vec2 to);
    void sweepAnyShape(const Body& body, const Segment& path, double room, Neighbour& neighbour);
    void sweepConvex(const Body& body, const Segment& path, double room, Neighbour& neighbour);
    void sweepBoxed(const Body& body, const Segment& path, double room, Neighbour& neighbour);
    void sweepIndexed(const Body& body, const Segment& path, double room, Neighbour& neighbour);
    void keepNeighbours(Body& body);
    void place(BodyId id, Vec2 to);
    void findNeighbours(Body& body, const Segment& path);
    [[nodiscard]] std::uint32_t sidesOf(std::uint32_t zone);
    void publish(BodyId id);

    const ZoneSet* zones_;
    std::uint64_t switchesSeen_ = 0;
    std::vector<Motion> motions_;
    std::vector<Body> bodies_;
    std::vector<std::uint8_t> alive_;
    std::vector<BodyId> unused_;
    std::vector<Neighbour> neighbours_;
    std::vector<Neighbour> gathered_;
    std::vector<ConvexSides> sides_;            ///< Of each zone that a body has come near.
    std::vector<Vec2> halfSizes_;               ///< Of those zones' bounds.
    std::vector<const OutlineIndex*> outlines_; ///< Of those zones. Null for one of few vertices.
    std::vector<std::uint32_t> placesOfSides_;  ///< By zone, counted from 1.
    NearShape nearShape_;
    StepEvents fired_;
    std::vector<Event> events_;
};

} // namespace zonesmith
