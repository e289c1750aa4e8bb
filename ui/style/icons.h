#pragma once

#include <QIcon>

namespace zonesmith {

/// One of resources/icons, sharp at any scale. It follows the theme, unless `tint` gives it one colour.
[[nodiscard]] QIcon icon(const QString& name, const QColor& tint = {});

} // namespace zonesmith
