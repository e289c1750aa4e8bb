#include "zone_layer.h"

#include "drawing.h"
#include "zone_color.h"
#include "zonesmith/edits/layer_edits.h"

namespace zonesmith {
namespace {

/// Past this many zones, redrawing everything beats listing their places.
constexpr std::size_t manyZones = 500;

QColor withAlpha(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

} // namespace

ZoneLayer::ZoneLayer(Document& document)
    : document_(&document), cache_(std::bind_front(&ZoneLayer::drawZones, this), [this] { update(); }) {
    connect(&document, &Document::changed, this, &ZoneLayer::followChange);
    connect(&document, &Document::selectionChanged, this, &ZoneLayer::followSelection);
}

void ZoneLayer::followChange(const Change& change) {
    if (change.settings.after || change.zones.size() > manyZones) {
        seams_.clear();
        cache_.invalidate();
        return;
    }
    for (const Swap<Zone>& swap : change.zones) {
        seams_.erase(swap.slot);
        for (const Zone* zone : {swap.before.get(), swap.after.get()}) {
            if (zone) {
                cache_.invalidate(boundsOf(zone->shape));
            }
        }
    }
}

void ZoneLayer::followSelection() {
    const std::vector<Slot>& selected = document_->selection().zones;
    std::vector<Slot> flipped;
    std::ranges::set_symmetric_difference(selected_, selected, std::back_inserter(flipped));
    selected_ = selected;
    if (flipped.size() > manyZones) {
        cache_.invalidate();
        return;
    }
    for (const Slot slot : flipped) {
        cache_.invalidate(document_->index().bounds(slot));
    }
}

void ZoneLayer::draw(QPainter& painter, const Camera& camera) { cache_.draw(painter, camera); }

void ZoneLayer::drawZones(QPainter& painter, const Camera& camera, const Box& area) {
    std::vector<Slot> near = document_->index().zonesNear(area);
    keepInPaintOrder(document_->level(), near);
    for (const bool selected : {false, true}) {
        for (const Slot slot : near) {
            if (document_->selection().hasZone(slot) == selected) {
                drawZone(painter, camera, slot, selected);
            }
        }
    }
}

void ZoneLayer::drawZone(QPainter& painter, const Camera& camera, Slot slot, bool selected) {
    constexpr double speckPixels = 3;
    constexpr double detailPixels = 20;
    const Level& level = document_->level();
    const Zone& zone = level.zones[slot];
    const QRectF bounds = camera.toScreen(document_->index().bounds(slot));
    const double size = std::max(bounds.width(), bounds.height());
    const Verdict verdict = document_->index().verdict(slot);
    const bool faulty = verdict != Verdict::Convex && checkShape(level, slot).has_value();
    const QColor color = faulty ? QColor(255, 82, 82) : colorOf(level, zone);
    const QColor outline = selected ? QColor(Qt::white) : color;

    if (size < speckPixels) {
        painter.fillRect(QRect(bounds.center().toPoint() - QPoint(1, 1), QSize(2, 2)), outline);
        return;
    }
    const QPainterPath path = screenPath(camera, zone.shape);
    painter.fillPath(path, withAlpha(color, selected ? 105 : 58));
    if (size < detailPixels) {
        painter.strokePath(path, QPen(outline, 0));
        return;
    }
    if (verdict == Verdict::Concave && !faulty && zone.shape.split) {
        painter.setPen(QPen(QColor(255, 255, 255, 110), 0, Qt::DashLine));
        for (const Segment& seam : seamsOf(slot)) {
            painter.drawLine(camera.toScreen(seam.from), camera.toScreen(seam.to));
        }
    }
    drawCased(painter, path, outline, selected ? 2 : 1.5, faulty ? Qt::DashLine : Qt::SolidLine);
}

const std::vector<Segment>& ZoneLayer::seamsOf(Slot slot) {
    const auto [entry, isNew] = seams_.try_emplace(slot);
    if (isNew) {
        for (const Ring& part : convexParts(document_->level().zones[slot].shape)) {
            // A seam runs both ways, once in each part. What lies on the outline is hidden under it.
            forEachEdge(Shape::polygon(part), [&seams = entry->second](std::size_t, const Segment& edge) {
                if (comesBefore(edge.from, edge.to)) {
                    seams.push_back(edge);
                }
            });
        }
    }
    return entry->second;
}

} // namespace zonesmith
