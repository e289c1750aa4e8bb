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

/// The area around `point` that visible zones enclose, on their own coordinates. Looks only at nearby zones.
[[nodiscard]] Gap findGap(const LevelIndex& index, Vec2 point);

} // namespace zonesmith::shaping
