#pragma once

#include "zonesmith/routes/free_space.h"

namespace zonesmith::space {

/// All within `clearance` of a usable shape, or of a line, which is an outline of two points. Arcs become chords
/// that fall short by at most 0.3%. Throws geos::Error.
[[nodiscard]] AreaPtr grownByDisc(const Shape& shape, double clearance);

/// All that is not at least `clearance` within `field`.
[[nodiscard]] AreaPtr outsideOf(std::span<const Shape> field, double clearance);

} // namespace zonesmith::space
