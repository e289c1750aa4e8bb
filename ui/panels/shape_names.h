#pragma once

#include "shape_title.h"

#include <QIcon>

namespace zonesmith {

[[nodiscard]] QIcon shapeIcon(ShapeKind kind, const QColor& tint);

} // namespace zonesmith
