#pragma once

#include "camera.h"
#include "zonesmith/checks/problem.h"

#include <QPainter>
#include <QPainterPath>

// The canvas's visual language. All of it stays legible over any backdrop.

namespace zonesmith {

inline constexpr QColor casingColor(12, 16, 24, 150);
/// By how much a casing is wider than its line.
inline constexpr double casingPixels = 2;

[[nodiscard]] QPolygonF toScreen(const Camera& camera, std::span<const Vec2> points);
[[nodiscard]] QPainterPath screenPath(const Camera& camera, const Shape& shape);

/// A line over a dark casing. A width of 0 is a bare hairline, which is far quicker.
void drawCased(QPainter& painter, const QPainterPath& path, const QColor& color, double width = 1.5,
               Qt::PenStyle style = Qt::SolidLine);
void drawCasedLine(QPainter& painter, QPointF from, QPointF to, const QColor& color, double width = 1.5,
                   Qt::PenStyle style = Qt::SolidLine);
void drawArrow(QPainter& painter, QPointF from, QPointF to, const QColor& color, double width = 1.5);

void drawHandle(QPainter& painter, QPointF at, bool active = false);

/// Each kind has its own shape, so colour is never the only sign.
void drawMark(QPainter& painter, const Camera& camera, const Mark& mark, const QColor& color);

/// Where `drawTag` would put `text` if centred on `at`.
[[nodiscard]] QRectF tagRect(const QPainter& painter, QPointF at, const QString& text);
[[nodiscard]] QRectF tagRect(QPointF at, QSizeF size);
/// Plain text on a dark plate.
void drawTag(QPainter& painter, const QRectF& rect, const QString& text, const QColor& color = Qt::white);

} // namespace zonesmith
