#include "reference_layer.h"

#include "drawing.h"
#include "zone_color.h"
#include "zonesmith/level/references.h"

namespace zonesmith {

ReferenceLayer::ReferenceLayer(Document& document) : document_(&document) {
    connect(&document, &Document::changed, this, &ReferenceLayer::followChange);
    gatherAll();
}

void ReferenceLayer::followChange(const Change& change) {
    const auto& [unused, before, after] = change.settings;
    if (after && (before->types != after->types || before->sharedTypes != after->sharedTypes)) {
        gatherAll();
    }
    for (const Swap<Zone>& swap : change.zones) {
        targets_.erase(swap.slot);
        if (swap.after) {
            gather(swap.slot);
        }
    }
}

void ReferenceLayer::gatherAll() {
    targets_.clear();
    document_->level().zones.forEach([this](Slot slot, const Zone&) { gather(slot); });
}

void ReferenceLayer::gather(Slot slot) {
    const Level& level = document_->level();
    forEachReference(level.settings, level.zones[slot],
                     [&](const Field&, const std::string& id) { targets_[slot].push_back(id); });
}

void ReferenceLayer::draw(QPainter& painter, const Camera& camera) {
    constexpr int mostArrows = 1000; // Past this, only the selection's are drawn.
    constexpr double gap = 16;       // Leaves the labels at both ends readable.
    const Level& level = document_->level();
    const QRectF view = boundingRect();
    const auto middleOf = [&](Slot slot) { return camera.toScreen(document_->index().bounds(slot)).center(); };
    int drawn = 0;
    for (const auto& [slot, ids] : targets_) {
        const Zone& zone = level.zones[slot];
        const bool selected = document_->selection().hasZone(slot);
        if ((drawn >= mostArrows && !selected) || !level.settings.isVisible(zone.layer)) {
            continue;
        }
        for (const std::string& id : ids) {
            const std::optional<Slot> target = level.zones.find(id);
            if (!target || !level.settings.isVisible(level.zones[*target].layer)) {
                continue;
            }
            const QLineF line(middleOf(slot), middleOf(*target));
            if (line.length() > gap &&
                QRectF(line.p1(), line.p2()).normalized().adjusted(-8, -8, 8, 8).intersects(view)) {
                const double inset = std::min(0.25, gap / line.length());
                drawArrow(painter, line.pointAt(inset), line.pointAt(1 - inset), colorOf(level, zone),
                          selected ? 2.5 : 1.5);
                ++drawn;
            }
        }
    }
}

} // namespace zonesmith
