#include "door_signs.h"

#include "kept_figure.h"

#include <QPainter>
#include <QPainterPath>

namespace zonesmith {
namespace {

void paintDoorSign(QPainter& painter, DoorSign sign) {
    constexpr QColor plate(112, 66, 204);
    const QPen stroke(Qt::white, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    painter.setPen(QPen(Qt::white, 1.2));
    if (sign == DoorSign::Arrival) {
        painter.setBrush(plate);
        painter.drawEllipse(QPointF(), 6.5, 6.5);
        painter.setPen(stroke);
        painter.drawLine(QPointF(0, -3.2), QPointF(0, 3));
        painter.drawPolyline(QPolygonF({{-2.7, 0.4}, {0, 3.2}, {2.7, 0.4}}));
        return;
    }
    if (sign == DoorSign::Broken) {
        painter.setPen(stroke);
        painter.setBrush(brokenDoorColor);
        painter.drawPolygon(QPolygonF(
            {{-4.2, -10}, {4.2, -10}, {10, -4.2}, {10, 4.2}, {4.2, 10}, {-4.2, 10}, {-10, 4.2}, {-10, -4.2}}));
        painter.setPen(QPen(Qt::white, 2.2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(-3.6, -3.6), QPointF(3.6, 3.6));
        painter.drawLine(QPointF(-3.6, 3.6), QPointF(3.6, -3.6));
        return;
    }
    painter.setBrush(sign == DoorSign::Door ? plate : QColor(104, 114, 132));
    painter.drawRoundedRect(QRectF(-8, -8, 16, 16), 4, 4);
    if (sign == DoorSign::Unchecked) {
        painter.setPen(QPen(Qt::white, 2.2, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoints(QPolygonF({{-4, 0}, {0, 0}, {4, 0}}));
        return;
    }
    QPainterPath arch({-3.5, 4.8});
    arch.arcTo(QRectF(-3.5, -5, 7, 7), 180, -180);
    arch.lineTo(3.5, 4.8);
    painter.fillPath(arch, Qt::white);
}

} // namespace

void drawDoorSign(QPainter& painter, QPointF at, DoorSign sign) {
    drawKeptFigure(painter, at, "door sign " + QString::number(static_cast<int>(sign)), {-12, -12, 24, 24},
                   [sign](QPainter& own) { paintDoorSign(own, sign); });
}

} // namespace zonesmith
