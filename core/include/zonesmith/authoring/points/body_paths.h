#pragma once

#include "zonesmith/authoring/points/point_list.h"
#include "zonesmith/model/walk.h"

namespace zonesmith {

/// A walk for each body of a log, in order of first appearance. Each has only a path, teleports and the body's name.
[[nodiscard]] std::vector<Walk> walksOfLog(const PointTable& log);

} // namespace zonesmith
