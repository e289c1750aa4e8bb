#pragma once

#include "check.h"

#include <string_view>
#include <vector>

// The areas that a layer can be asked to cover, on its own floor, as separate polygons.
// Both throw std::runtime_error where that is not known.
namespace zonesmith::checks {

[[nodiscard]] std::vector<Shape> areaOfMap(const Checking& checking, std::string_view layer);

/// The map less its solid terrain and zones. The void behind walls is left out: of several separate spaces, only
/// those count that hold a marker, some of a zone of another layer, or most of one of this. If none does, all count.
[[nodiscard]] std::vector<Shape> walkableGround(const Checking& checking, std::string_view layer);

} // namespace zonesmith::checks
