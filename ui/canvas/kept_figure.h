#pragma once

#include <QPainter>

#include <functional>

namespace zonesmith {

/// Draws a small figure at `at` from a kept picture of it, to the nearest quarter of a pixel.
///
/// `draw` paints it about the origin, within `extent`. `key` must hold all that its look depends on.
void drawKeptFigure(QPainter& painter, QPointF at, const QString& key, const QRectF& extent,
                    const std::function<void(QPainter&)>& draw);

} // namespace zonesmith
