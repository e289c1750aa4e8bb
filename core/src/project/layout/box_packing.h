#pragma once

#include "zonesmith/base/vec2.h"

#include <span>
#include <vector>

namespace zonesmith {

/// The top left corners at which boxes of these sizes fill a sheet of a screen's shape. Earlier ones lie higher.
[[nodiscard]] std::vector<Vec2> packBoxes(std::span<const Vec2> sizes);

} // namespace zonesmith
