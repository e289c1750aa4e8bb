#pragma once

#include <QImage>

namespace zonesmith {

/// Premultiplied, whatever the file's suffix says. Null on failure, with the cause in `error`.
[[nodiscard]] QImage readImage(const QString& path, QString& error);

} // namespace zonesmith
