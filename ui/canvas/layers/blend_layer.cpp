#include "blend_layer.h"

#include "drawing.h"
#include "zone_color.h"
#include "zonesmith/model/fields.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace zonesmith {

void BlendLayer::draw(QPainter& painter, const Camera& camera) {
    // Wide strokes are slow, and many bands at once say nothing.
    constexpr std::size_t mostZones = 32;
    constexpr double widestPixels = 1e6;
    const Level& level = document_->level();
    const std::vector<Slot>& selected = document_->selection().zones;
    if (selected.size() > mostZones) {
        return;
    }
    for (const Slot slot : selected) {
        const Zone& zone = level.zones[slot];
        const double reach = Value(resolvedProperties(level.settings, zone))["blendDistance"].number();
        if (reach <= 0 || !level.settings.isVisible(zone.layer) ||
            !document_->index().bounds(slot).grown(reach).intersects(camera.visible(0))) {
            continue;
        }
        const QPainterPath outline = screenPath(camera, zone.shape);
        QPainterPath outside = outline;
        outside.setFillRule(Qt::OddEvenFill);
        outside.addRect(outline.boundingRect().united(boundingRect()).adjusted(-1, -1, 1, 1));
        painter.setClipPath(outside);
        QColor color = colorOf(level, zone);
        color.setAlpha(45);
        // Two strokes, so that it fades outwards as the weight does.
        for (const double share : {1.0, 0.5}) {
            const double width = 2 * std::min(reach * camera.zoom * share, widestPixels);
            painter.strokePath(outline, QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        }
    }
}

} // namespace zonesmith
