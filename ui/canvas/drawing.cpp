#include "drawing.h"

#include "kept_figure.h"
#include "theme.h"

namespace zonesmith {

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
    if (width == 0 || path.elementCount() > mostWideEdges) {
        painter.strokePath(path, QPen(color, 0));
        return;
    }
    painter.strokePath(path, QPen(casingColor, width + casingPixels, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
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
    const QColor fill = active ? themeColors().accent : QColor(Qt::white);
    drawKeptFigure(painter, at, (active ? "active handle " : "handle ") + fill.name(), {-6, -6, 12, 12},
                   [&](QPainter& own) {
                       own.setPen(QPen(active ? QColor(Qt::white) : QColor(20, 26, 38), 1.2));
                       own.setBrush(fill);
                       own.drawRoundedRect(QRectF(-half, -half, 2 * half, 2 * half), 1.5, 1.5);
                   });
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
    const QString key = "mark " + QString::number(static_cast<int>(mark.kind)) + color.name(QColor::HexArgb);
    drawKeptFigure(painter, camera.toScreen(mark.at), key, {-16, -16, 32, 32}, [&](QPainter& own) {
        own.strokePath(path, QPen(Qt::white, 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        own.strokePath(path, QPen(color, 2.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    });
}

QRectF tagRect(const QPainter& painter, QPointF at, const QString& text) {
    return tagRect(at, painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(10, 3));
}

QRectF tagRect(QPointF at, QSizeF size) {
    return {QPointF(std::round(at.x() - size.width() / 2.0), std::round(at.y() - size.height() / 2.0)), size};
}

void drawTag(QPainter& painter, const QRectF& rect, const QString& text, const QColor& color) {
    const QRectF plate({}, rect.size());
    const QString key = "tag " + QString::number(rect.width()) + ' ' + QString::number(rect.height()) +
                        color.name(QColor::HexArgb) + QString::number(qHash(painter.font())) + ' ' + text;
    drawKeptFigure(painter, rect.topLeft(), key, plate, [&](QPainter& own) {
        own.setPen(Qt::NoPen);
        own.setBrush(QColor(14, 18, 26, 200));
        own.drawRoundedRect(plate, 4, 4);
        own.setPen(color);
        own.drawText(plate, Qt::AlignCenter | Qt::TextSingleLine, text);
    });
}

} // namespace zonesmith
