#include "shape_icon.h"

#include "icons.h"

#include <QGuiApplication>
#include <QPalette>

#include <array>

namespace zonesmith {
namespace {

/// Zone colours are made to stand out on art, and are too pale for a white list.
QColor tintForLists(const QColor& tint) {
    return QGuiApplication::palette().color(QPalette::Base).lightness() > 127 ? tint.darker(140) : tint;
}

} // namespace

QIcon shapeIcon(ShapeKind kind, const QColor& tint) {
    static constexpr std::array names{"polygon", "triangle", "rectangle", "circle"};
    return icon(QString::fromLatin1(names.at(static_cast<std::size_t>(kind))), tintForLists(tint));
}

QIcon markerIcon(const QColor& tint) { return icon(QStringLiteral("marker"), tintForLists(tint)); }

} // namespace zonesmith
