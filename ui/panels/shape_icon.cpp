#include "shape_icon.h"

#include "icons.h"

#include <QGuiApplication>
#include <QPalette>

#include <array>

namespace zonesmith {

QIcon shapeIcon(ShapeKind kind, const QColor& tint) {
    static constexpr std::array names{"polygon", "triangle", "rectangle", "circle"};
    // Zone colours are made to stand out on art, and are too pale for a white list.
    const bool onLight = QGuiApplication::palette().color(QPalette::Base).lightness() > 127;
    return icon(QString::fromLatin1(names.at(static_cast<std::size_t>(kind))), onLight ? tint.darker(140) : tint);
}

} // namespace zonesmith
