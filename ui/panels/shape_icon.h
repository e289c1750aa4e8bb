#pragma once

#include "zonesmith/geometry/shape.h"

#include <QIcon>

namespace zonesmith {

[[nodiscard]] QIcon shapeIcon(ShapeKind kind, const QColor& tint);
[[nodiscard]] QIcon markerIcon(const QColor& tint);

} // namespace zonesmith
