#pragma once

#include "zonesmith/geometry/shape.h"

namespace zonesmith {

/// With the default tolerances.
enum class Box2dVersion : std::uint8_t {
    V2_4_1, ///< `b2PolygonShape::Set`, which wraps the points.
    V3,     ///< `b2ComputeHull`, a quickhull that 2.4.2 has too.
};

/// From the mildest to the worst.
enum class Box2dFate : std::uint8_t {
    Unchanged,
    Straightened, ///< It loses a corner that is nearly straight.
    Welded,       ///< Two corners become one.
    Dropped,      ///< No polygon is left, or it has more vertices than Box2D takes.
};

struct Box2dOutcome {
    Box2dFate fate = Box2dFate::Unchanged;
    std::size_t corner = 0; ///< The first that is lost.
};

/// What Box2D does to an exported part: convex, of positive area, in metres. Within rounding of a tolerance, it
/// gives the worse answer.
[[nodiscard]] Box2dOutcome box2dOutcomeOf(std::span<const Vec2> part, Box2dVersion version);

} // namespace zonesmith
