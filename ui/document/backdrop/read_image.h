#pragma once

#include <QImage>

namespace zonesmith {

/// Those of Qt's formats and Aseprite's, in lower case with no dot.
[[nodiscard]] QStringList imageSuffixes();

/// From the file's header. Empty when that can't be read, or does not say.
[[nodiscard]] QSize sizeOfImage(const QString& path);

/// Why the file is no image, or empty.
[[nodiscard]] QString whyNotAnImage(const QString& path);

/// Premultiplied, whatever the file's suffix says. Null on failure, with the cause in `error`.
[[nodiscard]] QImage readImage(const QString& path, QString& error);

} // namespace zonesmith
