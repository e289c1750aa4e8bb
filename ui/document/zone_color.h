#pragma once

#include "zonesmith/model/level.h"

#include <QColor>

namespace zonesmith {

/// Opaque: its type's, else one that is never red, which is kept for problems.
[[nodiscard]] QColor colorOf(const Level& level, const Zone& zone);
[[nodiscard]] QColor colorOf(const Level& level, const Probe& marker);

} // namespace zonesmith
