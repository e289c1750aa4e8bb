#pragma once

#include "zonesmith/geometry/body_shape.h"
#include "zonesmith/model/level_index.h"

#include <span>

namespace zonesmith {

struct WalkEvent {
    EventKind kind = EventKind::Enter;
    Slot zone = 0;
    std::size_t step = 0; ///< 0 is the first position, and step k the move to position k.
    double t = 0;         ///< How far along the step.

    bool operator==(const WalkEvent&) const = default;
};

/// What a step sweeps. For step 0 and for a teleport, that is only the place of arrival.
[[nodiscard]] Segment sweptBy(std::size_t step, std::span<const Vec2> path, std::span<const std::size_t> teleports);

/// What a body of `radius` fires along `path`, in order. Costs in proportion to the zones near the path.
/// `teleports` are as in Walk, and their events have `t` 0.
[[nodiscard]] std::vector<WalkEvent> eventsOfWalk(const LevelIndex& index, std::span<const Vec2> path, double radius,
                                                  std::span<const std::size_t> teleports = {});
[[nodiscard]] std::vector<WalkEvent> eventsOfWalk(const LevelIndex& index, std::span<const Vec2> path,
                                                  const BodyShape& body, std::span<const std::size_t> teleports);
[[nodiscard]] std::vector<WalkEvent> eventsOfWalk(const LevelIndex& index, const Walk& walk);

[[nodiscard]] inline BodyShape bodyOf(const Walk& walk) { return {walk.box * 0.5, walk.radius}; }

/// Around all that the body touches on the move.
[[nodiscard]] inline Box boundsOfSweep(const Segment& move, const BodyShape& body) {
    const Box ends = Box::spanning(move.from, move.to);
    return Box{ends.min - body.half, ends.max + body.half}.grown(body.radius);
}

/// Where the body is as it fires. A teleport's exits are where it left from.
[[nodiscard]] Vec2 placeOfEvent(const WalkEvent& event, std::span<const Vec2> path,
                                std::span<const std::size_t> teleports);

/// The zones that fire nothing because of a shape error, but whose bounds the body may touch. In file order.
[[nodiscard]] std::vector<Slot> unusableZonesAlong(const LevelIndex& index, const Walk& walk);

[[nodiscard]] std::vector<ExpectedEvent> expectationOf(const Level& level, std::span<const WalkEvent> events);

} // namespace zonesmith
