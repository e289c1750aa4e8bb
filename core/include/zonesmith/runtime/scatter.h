#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/base/box.h"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace zonesmith {

/// Points spread uniformly over `area`, or none if it is empty. A seed gives the same points on every platform, and
/// a larger count only adds to them.
[[nodiscard]] ZONESMITH_API std::vector<Vec2> scatterPoints(const Box& area, std::size_t count, std::uint64_t seed);

} // namespace zonesmith
