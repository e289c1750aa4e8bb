#pragma once

#include "zonesmith/base/box.h"

#include <QRectF>
#include <QTransform>

namespace zonesmith {

/// Maps level pixels to the canvas's own. In doubles throughout, so a zone at 1e9 draws as steadily as one at 0.
struct Camera {
    static constexpr double minZoom = 1e-7;
    static constexpr double maxZoom = 1e4;

    Vec2 center;
    double zoom = 1; ///< Screen pixels for each level pixel.
    QSize size;

    bool operator==(const Camera&) const = default;

    [[nodiscard]] QPointF toScreen(Vec2 world) const {
        return {(world.x - center.x) * zoom + size.width() / 2.0, (world.y - center.y) * zoom + size.height() / 2.0};
    }
    [[nodiscard]] QRectF toScreen(const Box& box) const { return {toScreen(box.min), toScreen(box.max)}; }
    [[nodiscard]] Vec2 toWorld(QPointF screen) const {
        return center + Vec2{screen.x() - size.width() / 2.0, screen.y() - size.height() / 2.0} / zoom;
    }
    /// What is in view, and `margin` screen pixels around it.
    [[nodiscard]] Box visible(double margin = 0) const {
        return Box{toWorld({0, 0}), toWorld(QPoint(size.width(), size.height()))}.grown(margin / zoom);
    }
    [[nodiscard]] QTransform transform() const {
        const QPointF origin = toScreen(Vec2{});
        return {zoom, 0, 0, zoom, origin.x(), origin.y()};
    }
};

} // namespace zonesmith
