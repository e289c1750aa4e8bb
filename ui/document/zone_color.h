#pragma once

#include "zonesmith/level/level.h"

#include <QColor>

namespace zonesmith {

/// Opaque. Never red, which is kept for problems.
[[nodiscard]] QColor colorOf(const Level& level, const Zone& zone);

} // namespace zonesmith
