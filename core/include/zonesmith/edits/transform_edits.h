#pragma once

#include "zonesmith/level/change.h"

namespace zonesmith::edits {

/// The new coordinates are rounded to the level's precision.
void move(Edit& edit, std::span<const Slot> zones, std::span<const Slot> probes, Vec2 by);

} // namespace zonesmith::edits
