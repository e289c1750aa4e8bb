#include "shape_names.h"

#include "icons.h"

#include <QGuiApplication>
#include <QPalette>

#include <array>

namespace zonesmith {

QString shapeTitle(ShapeKind kind) {
    static constexpr std::array titles{QT_TRANSLATE_NOOP("Shape", "Polygon"), QT_TRANSLATE_NOOP("Shape", "Triangle"),
                                       QT_TRANSLATE_NOOP("Shape", "Rectangle"), QT_TRANSLATE_NOOP("Shape", "Circle")};
    return QCoreApplication::translate("Shape", titles.at(static_cast<std::size_t>(kind)));
}

QIcon shapeIcon(ShapeKind kind, const QColor& tint) {
    static constexpr std::array names{"polygon", "triangle", "rectangle", "circle"};
    // Zone colours are made to stand out on art, and are too pale for a white list.
    const bool onLight = QGuiApplication::palette().color(QPalette::Base).lightness() > 127;
    return icon(QString::fromLatin1(names.at(static_cast<std::size_t>(kind))), onLight ? tint.darker(140) : tint);
}

} // namespace zonesmith
