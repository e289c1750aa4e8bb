#pragma once

#include "working_sheet.h"

#include <QCoreApplication>

namespace zonesmith {

[[nodiscard]] QColor inkOf(Location location);

/// Draws one containment test of `point`, and writes its figures on the sheet.
class WorkingDrawing {
    Q_DECLARE_TR_FUNCTIONS(WorkingDrawing)

public:
    WorkingDrawing(QPainter& painter, const Camera& camera, WorkingSheet& sheet, Vec2 point)
        : painter_(&painter), camera_(&camera), sheet_(&sheet), point_(point), probe_(camera.toScreen(point)) {}

    void halfPlanes(const Ring& part);
    void angleSums(const Ring& triangle);
    void circle(const Shape& shape, Location location);
    void rectangle(const Box& box);

private:
    void drawEdge(const Segment& edge, Location side);
    void drawSightLine(QPointF from);
    void drawAngle(QPointF corner, QPointF from, QPointF to, double radius, const QColor& color);

    QPainter* painter_;
    const Camera* camera_;
    WorkingSheet* sheet_;
    Vec2 point_;
    QPointF probe_;
};

} // namespace zonesmith
