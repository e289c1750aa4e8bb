#pragma once

#include "zonesmith/geometry/shape.h"

#include <QString>

namespace zonesmith {

[[nodiscard]] QString shapeTitle(ShapeKind kind);

} // namespace zonesmith
