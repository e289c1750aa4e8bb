#include "drawing.h"

#include "theme.h"

namespace zonesmith {
namespace {

constexpr QColor casingColor(12, 16, 24, 150);

} // namespace

QPolygonF toScreen(const Camera& camera, std::span<const Vec2> points) {
    QPolygonF polygon;
    polygon.reserve(static_cast<qsizetype>(points.size()));
    for (const Vec2 point : points) {
        polygon.append(camera.toScreen(point));
    }
    return polygon;
}

QPainterPath screenPath(const Camera& camera, const Shape& shape) {
    QPainterPath path;
    if (shape.kind == ShapeKind::Circle) {
        path.addEllipse(camera.toScreen(shape.center), shape.radius * camera.zoom, shape.radius * camera.zoom);
    }
    for (std::size_t ring = 0; ring < shape.ringCount(); ++ring) {
        path.addPolygon(toScreen(camera, shape.ring(ring)));
        path.closeSubpath();
    }
    return path;
}

void drawCased(QPainter& painter, const QPainterPath& path, const QColor& color, double width, Qt::PenStyle style) {
    // Qt strokes a wide pen as one polygon, which takes seconds for thousands of edges.
    constexpr int mostWideEdges = 600;
    if (path.elementCount() > mostWideEdges) {
        painter.strokePath(path, QPen(color, 0));
        return;
    }
    painter.strokePath(path, QPen(casingColor, width + 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(color, width, style, Qt::FlatCap, Qt::RoundJoin));
}

void drawCasedLine(QPainter& painter, QPointF from, QPointF to, const QColor& color, double width, Qt::PenStyle style) {
    QPainterPath path(from);
    path.lineTo(to);
    drawCased(painter, path, color, width, style);
}

void drawArrow(QPainter& painter, QPointF from, QPointF to, const QColor& color, double width) {
    const double reach = QLineF(from, to).length();
    if (reach < 1) {
        return;
    }
    const QPointF back = (from - to) * (std::min(8.0, reach) / reach);
    const QPointF side(-back.y() / 2, back.x() / 2);
    QPainterPath path(from);
    path.lineTo(to);
    path.addPolygon(QPolygonF({to + back + side, to, to + back - side}));
    drawCased(painter, path, color, width);
}

void drawHandle(QPainter& painter, QPointF at, bool active) {
    const double half = active ? 4.5 : 3.5;
    painter.setPen(QPen(active ? QColor(Qt::white) : QColor(20, 26, 38), 1.2));
    painter.setBrush(active ? themeColors().accent : QColor(Qt::white));
    painter.drawRoundedRect(QRectF(at.x() - half, at.y() - half, 2 * half, 2 * half), 1.5, 1.5);
}

void drawMark(QPainter& painter, const Camera& camera, const Mark& mark, const QColor& color) {
    QPainterPath path;
    switch (mark.kind) {
    case Mark::Kind::Reflex:
        path.addPolygon(QPolygonF({{0, -13}, {11.5, 8}, {-11.5, 8}}));
        path.closeSubpath();
        break;
    case Mark::Kind::Crossing:
        path.addPolygon(QPolygonF({QPointF(-7, -7), QPointF(7, 7)}));
        path.addPolygon(QPolygonF({QPointF(-7, 7), QPointF(7, -7)}));
        break;
    case Mark::Kind::Spot: path.addEllipse(QPointF(), 12, 12); break;
    case Mark::Kind::Line: drawCasedLine(painter, camera.toScreen(mark.at), camera.toScreen(mark.to), color, 3); return;
    }
    path.translate(camera.toScreen(mark.at));
    painter.strokePath(path, QPen(Qt::white, 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(color, 2.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

QRectF tagRect(const QPainter& painter, QPointF at, const QString& text) {
    const QSize size = painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(10, 3);
    return {QPointF(std::round(at.x() - size.width() / 2.0), std::round(at.y() - size.height() / 2.0)), size};
}

void drawTag(QPainter& painter, const QRectF& rect, const QString& text, const QColor& color) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(14, 18, 26, 200));
    painter.drawRoundedRect(rect, 4, 4);
    painter.setPen(color);
    painter.drawText(rect, Qt::AlignCenter | Qt::TextSingleLine, text);
}

} // namespace zonesmith
