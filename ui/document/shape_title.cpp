#include "shape_title.h"

#include <QCoreApplication>

#include <array>

namespace zonesmith {

QString shapeTitle(ShapeKind kind) {
    static constexpr std::array titles{QT_TRANSLATE_NOOP("Shape", "Polygon"), QT_TRANSLATE_NOOP("Shape", "Triangle"),
                                       QT_TRANSLATE_NOOP("Shape", "Rectangle"), QT_TRANSLATE_NOOP("Shape", "Circle")};
    return QCoreApplication::translate("Shape", titles.at(static_cast<std::size_t>(kind)));
}

} // namespace zonesmith
