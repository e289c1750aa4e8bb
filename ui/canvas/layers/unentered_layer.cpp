#include "unentered_layer.h"

#include "drawing.h"
#include "zonesmith/authoring/edits/layer_edits.h"

namespace zonesmith {

void drawUnentered(QPainter& painter, const QPainterPath& path, QPointF origin) {
    constexpr QColor color(110, 235, 255);
    painter.setBrushOrigin(origin);
    painter.fillPath(path, QColor(12, 16, 24, 120));
    painter.fillPath(path, QBrush(color, Qt::BDiagPattern));
    painter.strokePath(path, QPen(color, 1.5, Qt::DotLine));
}

UnenteredLayer::UnenteredLayer(Document& document)
    : document_(&document), samples_(&document.samples()),
      cache_(std::bind_front(&UnenteredLayer::drawZones, this), [this] { update(); }) {
    connect(samples_, &Samples::replaced, this, [this] {
        cache_.invalidate();
        update();
    });
    connect(&document, &Document::changed, this, &UnenteredLayer::followChange);
}

void UnenteredLayer::followChange(const Change& change) {
    constexpr std::size_t mostListed = 500;
    if (!samples_->isHeatMap() || change.settings.after || change.zones.size() > mostListed) {
        cache_.invalidate();
        return;
    }
    for (const Swap<Zone>& swap : change.zones) {
        for (const Zone* zone : {swap.before.get(), swap.after.get()}) {
            if (zone) {
                cache_.invalidate(boundsOf(zone->shape));
            }
        }
    }
}

void UnenteredLayer::draw(QPainter& painter, const Camera& camera) {
    if (samples_->isHeatMap()) {
        cache_.draw(painter, camera);
    }
}

void UnenteredLayer::drawZones(QPainter& painter, const Camera& camera, const Box& area) {
    constexpr double smallestHatchedPixels = 6;
    std::vector<Slot> zones = document_->index().zonesNear(area);
    std::erase_if(zones, [&](Slot zone) {
        const Box& bounds = document_->index().bounds(zone);
        return !samples_->isUnentered(zone) ||
               std::max(bounds.width(), bounds.height()) * camera.zoom < smallestHatchedPixels;
    });
    keepInPaintOrder(document_->level(), zones);
    for (const Slot zone : zones) {
        // From a whole pixel that moves with the level, so the stripes join up where a pan uncovers more.
        const QPointF origin = camera.toScreen(Vec2{});
        constexpr double patternPixels = 8;
        drawUnentered(
            painter, screenPath(camera, document_->level().zones[zone].shape),
            {std::round(std::fmod(origin.x(), patternPixels)), std::round(std::fmod(origin.y(), patternPixels))});
    }
}

} // namespace zonesmith
