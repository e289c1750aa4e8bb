#pragma once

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

/// What a body of `radius` fires along `path`, in order. Costs in proportion to the zones near the path.
[[nodiscard]] std::vector<WalkEvent> eventsOfWalk(const LevelIndex& index, std::span<const Vec2> path, double radius);

/// The zones that fire nothing because of a shape error, but whose bounds the body may touch. In file order.
[[nodiscard]] std::vector<Slot> unusableZonesAlong(const LevelIndex& index, std::span<const Vec2> path, double radius);

[[nodiscard]] std::vector<ExpectedEvent> expectationOf(const Level& level, std::span<const WalkEvent> events);

} // namespace zonesmith
