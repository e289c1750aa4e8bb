#include "measures.h"

#include "conversions.h"
#include "drawing.h"
#include "zonesmith/geometry/angles.h"

#include <QCoreApplication>

#include <numbers>

namespace zonesmith {

double degreesOf(Vec2 direction) { return angleOf(direction) * 180 / std::numbers::pi; }

double toAngleStep(double degrees) { return std::round(degrees / 15) * 15; }

QString measureText(double value) { return numberText(roundTo(std::abs(value) < 10 ? 0.01 : 0.1, value)); }

QString lengthAndAngleText(Vec2 span) {
    return QCoreApplication::translate("Tool", "%1 px  %2°")
        .arg(measureText(length(span)), measureText(degreesOf(span)));
}

QString sizeText(Vec2 size) {
    return QString("%1 × %2").arg(measureText(std::abs(size.x)), measureText(std::abs(size.y)));
}

void drawMeasure(QPainter& painter, const Camera& camera, Vec2 at, const QString& text) {
    QRectF rect = tagRect(painter, {}, text);
    const QPointF corner = camera.toScreen(at) + QPointF(16, 16);
    rect.moveTo(std::max(0.0, std::min(corner.x(), camera.size.width() - rect.width())),
                std::max(0.0, std::min(corner.y(), camera.size.height() - rect.height())));
    drawTag(painter, rect, text);
}

} // namespace zonesmith
