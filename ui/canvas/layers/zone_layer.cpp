#include "zone_layer.h"

#include "art_bounds.h"
#include "pen.h"
#include "zone_painter.h"
#include "zonesmith/authoring/edits/layer_edits.h"
#include "zonesmith/geometry/convex_parts.h"

namespace zonesmith {
namespace {

/// Past this many zones, redrawing everything beats listing their places.
constexpr std::size_t manyZones = 500;

/// A zone with more vertices takes too long to split for every frame of a drag.
constexpr std::size_t mostVerticesSplitLive = 500;

} // namespace

ZoneLayer::ZoneLayer(Document& document)
    : document_(&document), cache_(std::bind_front(&ZoneLayer::drawZones, this), [this] { update(); }) {
    connect(&document, &Document::changed, this, &ZoneLayer::followChange);
    connect(&document, &Document::selectionChanged, this, &ZoneLayer::followSelection);
    connect(&document.pen(), &Pen::changed, this, [this] { update(); });
}

void ZoneLayer::followChange(const Change& change) {
    if (change.settings.after || change.zones.size() > manyZones) {
        faulty_.clear();
        seams_.clear();
        cache_.invalidate();
        return;
    }
    for (const Swap<Zone>& swap : change.zones) {
        faulty_.erase(swap.slot);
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

void ZoneLayer::draw(QPainter& painter, const Camera& camera) {
    if (document_->previewed().empty()) {
        cache_.invalidate(std::exchange(awaitingSeams_, {}));
    }
    const Pen& pen = document_->pen();
    const auto undimmed = pen.dimsOtherLayers ? std::optional(pen.layer) : std::nullopt;
    const Box art = artBoundsOf(*document_);
    if (undimmed != undimmed_ || art != art_) {
        undimmed_ = undimmed;
        art_ = art;
        cache_.invalidate();
    }
    cache_.draw(painter, camera);
}

void ZoneLayer::drawZones(QPainter& painter, const Camera& camera, const Box& area) {
    std::vector<Slot> near = document_->index().zonesNear(area);
    keepInPaintOrder(document_->level(), near);
    const auto firstSelected =
        std::ranges::stable_partition(near, [&](Slot slot) { return !document_->selection().hasZone(slot); }).begin();
    const Box view = camera.visible();
    ZonePainter zones(document_->index(), painter, camera, area);
    for (auto slot = near.begin(); slot != near.end(); ++slot) {
        const Box& bounds = document_->index().bounds(*slot);
        ZoneLook look{.selected = slot >= firstSelected};
        look.dimmed = undimmed_ && !look.selected && document_->level().zones[*slot].layer != *undimmed_;
        look.coversArt =
            !art_.isEmpty() &&
            bounds.width() * bounds.height() > std::min(art_.width() * art_.height(), view.width() * view.height()) / 4;
        if (document_->index().verdict(*slot) != Verdict::Convex) {
            look.faulty = isFaulty(*slot);
            if (!look.faulty && zones.showsDetail(*slot) && document_->level().zones[*slot].shape.split) {
                look.seams = seamsOf(*slot);
            }
        }
        zones.draw(*slot, look);
    }
}

bool ZoneLayer::isFaulty(Slot slot) {
    if (document_->index().verdict(slot) == Verdict::Concave && document_->level().zones[slot].shape.split) {
        return false;
    }
    const auto [entry, isNew] = faulty_.try_emplace(slot);
    if (isNew) {
        entry->second = checkShape(document_->level(), slot).has_value();
    }
    return entry->second;
}

std::span<const Segment> ZoneLayer::seamsOf(Slot slot) {
    const Shape& shape = document_->level().zones[slot].shape;
    if (!document_->previewed().empty() && !seams_.contains(slot) && shape.vertexCount() > mostVerticesSplitLive) {
        awaitingSeams_.include(document_->index().bounds(slot));
        return {};
    }
    const auto [entry, isNew] = seams_.try_emplace(slot);
    if (isNew) {
        for (const Ring& part : convexParts(shape)) {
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
