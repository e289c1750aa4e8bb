#include "reference_layer.h"

#include "drawing.h"
#include "zone_color.h"
#include "zonesmith/model/references.h"

namespace zonesmith {
namespace {

bool linksAlike(const Zone& a, const Zone& b) {
    return std::tie(a.id, a.type, a.layer, a.properties) == std::tie(b.id, b.type, b.layer, b.properties);
}

} // namespace

ReferenceLayer::ReferenceLayer(Document& document) : document_(&document) {
    connect(&document, &Document::changed, this, &ReferenceLayer::followChange);
    gatherAll();
}

void ReferenceLayer::followChange(const Change& change) {
    const auto& [unused, before, after] = change.settings;
    if (after && (before->types != after->types || before->sharedTypes != after->sharedTypes)) {
        gatherAll();
    }
    isResolved_ = isResolved_ && !after;
    for (const Swap<Zone>& swap : change.zones) {
        if (swap.before && swap.after && linksAlike(*swap.before, *swap.after)) {
            continue;
        }
        isResolved_ = false;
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

void ReferenceLayer::resolve() {
    const Level& level = document_->level();
    const auto isShown = [&](Slot slot) { return level.settings.isVisible(level.zones[slot].layer); };
    arrows_.clear();
    for (const auto& [slot, ids] : targets_) {
        for (const std::string& id : ids) {
            if (const std::optional<Slot> target = level.zones.find(id); target && isShown(slot) && isShown(*target)) {
                arrows_.push_back({slot, *target});
            }
        }
    }
    isResolved_ = true;
}

void ReferenceLayer::draw(QPainter& painter, const Camera& camera) {
    constexpr std::size_t mostArrows = 1000;
    constexpr std::size_t mostCased = 200; // Past this they are hairlines, but for a small selection's.
    constexpr double gap = 16;             // Leaves the labels at both ends readable.
    if (!isResolved_) {
        resolve();
    }
    const auto middleOf = [&](Slot slot) { return document_->index().bounds(slot).center(); };
    const Box view = camera.visible(8);
    std::vector<Arrow> shown;
    std::vector<Arrow> selected;
    for (const Arrow& arrow : arrows_) {
        const Vec2 from = middleOf(arrow.from);
        const Vec2 to = middleOf(arrow.to);
        if (view.intersects(Box::spanning(from, to)) && distance(from, to) * camera.zoom > gap) {
            std::vector<Arrow>& list = document_->selection().hasZone(arrow.from) ? selected : shown;
            if (list.size() < mostArrows) {
                list.push_back(arrow);
            }
        }
    }
    const Level& level = document_->level();
    for (const auto& [list, width] : {std::pair(&shown, 1.5), {&selected, 2.5}}) {
        for (const Arrow& arrow : *list) {
            const QLineF line(camera.toScreen(middleOf(arrow.from)), camera.toScreen(middleOf(arrow.to)));
            const double inset = std::min(0.25, gap / line.length());
            drawArrow(painter, line.pointAt(inset), line.pointAt(1 - inset), colorOf(level, level.zones[arrow.from]),
                      list->size() > mostCased ? 0 : width);
        }
    }
}

} // namespace zonesmith
