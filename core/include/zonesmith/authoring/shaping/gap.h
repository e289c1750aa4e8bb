#pragma once

#include "zonesmith/authoring/shaping/outcome.h"
#include "zonesmith/model/level_index.h"

namespace zonesmith::shaping {

/// The search for a gap stops widening at this many vertices.
inline constexpr std::size_t maxGapNeighbourVertices = 20'000;

struct Gap {
    Refusal refusal = Refusal::None;
    /// The gap. After a refusal, the open space that was searched, if any: a caller need not ask again within it.
    Shape shape;
};

/// Walls that are no zones, such as a map's.
struct OtherWalls {
    Box extent; ///< Empty if there are none.
    /// At least those that meet an area. Nothing if they are too many.
    std::function<std::optional<std::vector<Shape>>(const Box&)> in;
};

/// The area around `point` that visible zones and other walls enclose, on their own coordinates. Looks only nearby.
[[nodiscard]] Gap findGap(const LevelIndex& index, Vec2 point, const OtherWalls& others = {});

} // namespace zonesmith::shaping
