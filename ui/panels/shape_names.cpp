#include "shape_names.h"

#include "icons.h"

#include <QCoreApplication>

#include <array>

namespace zonesmith {

QString shapeTitle(ShapeKind kind) {
    static constexpr std::array titles{QT_TRANSLATE_NOOP("Shape", "Polygon"), QT_TRANSLATE_NOOP("Shape", "Triangle"),
                                       QT_TRANSLATE_NOOP("Shape", "Rectangle"), QT_TRANSLATE_NOOP("Shape", "Circle")};
    return QCoreApplication::translate("Shape", titles.at(static_cast<std::size_t>(kind)));
}

QIcon shapeIcon(ShapeKind kind, const QColor& tint) {
    static constexpr std::array names{"polygon", "triangle", "rectangle", "circle"};
    return icon(QString::fromLatin1(names.at(static_cast<std::size_t>(kind))), tint);
}

} // namespace zonesmith
