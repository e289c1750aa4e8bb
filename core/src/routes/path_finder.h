#pragma once

#include "zonesmith/base/progress.h"
#include "zonesmith/geometry/shape.h"

namespace zonesmith {

/// A path of few corners, and near the shortest, between two points of a usable polygon, which it never leaves.
/// Throws std::runtime_error if there is none.
[[nodiscard]] std::vector<Vec2> findPathWithin(const Shape& room, Vec2 start, Vec2 goal, const Progress& progress);

} // namespace zonesmith
