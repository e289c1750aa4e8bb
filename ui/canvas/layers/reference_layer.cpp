#include "reference_layer.h"

#include "drawing.h"
#include "pen.h"
#include "zone_color.h"
#include "zonesmith/model/references.h"

namespace zonesmith {
namespace {

template <class Item> bool linksAlike(const Item& a, const Item& b) {
    return std::tie(a.id, a.type, a.layer, a.properties, a.kinds) ==
           std::tie(b.id, b.type, b.layer, b.properties, b.kinds);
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
    followSwaps(change.zones);
    followSwaps(change.probes);
}

template <class Item> void ReferenceLayer::followSwaps(const std::vector<Swap<Item>>& swaps) {
    for (const Swap<Item>& swap : swaps) {
        const Item* before = asItem(swap.before.get());
        const Item* after = asItem(swap.after.get());
        if (before && after ? linksAlike(*before, *after) : before == after) {
            continue;
        }
        isResolved_ = false;
        targets_.erase({isProbeType<Item>, swap.slot});
        if (after) {
            gather(swap.slot, *after);
        }
    }
}

void ReferenceLayer::gatherAll() {
    targets_.clear();
    forEachItem(document_->level(), [this](Slot slot, const auto& item) { this->gather(slot, item); });
}

template <class Item> void ReferenceLayer::gather(Slot slot, const Item& item) {
    forEachReference(document_->level().settings, item,
                     [&](const Field&, const std::string& id) { targets_[refTo(slot, item)].push_back(id); });
}

void ReferenceLayer::resolve() {
    const Level& level = document_->level();
    const auto isShown = [&](ItemRef item) { return level.settings.isVisible(layerOf(level, item)); };
    arrows_.clear();
    for (const auto& [source, ids] : targets_) {
        for (const std::string& id : ids) {
            if (const std::optional<ItemRef> target = findItem(level, id);
                target && isShown(source) && isShown(*target)) {
                arrows_.push_back({source, *target});
            }
        }
    }
    isResolved_ = true;
}

void ReferenceLayer::draw(QPainter& painter, const Camera& camera) {
    constexpr std::size_t mostArrows = 1000;
    constexpr std::size_t mostCased = 200; // Past this they are hairlines, but for a small selection's.
    constexpr std::size_t mostInFull = 30;
    constexpr double gap = 16; // Leaves the labels at both ends readable.
    if (!isResolved_) {
        resolve();
    }
    const auto middleOf = [&](ItemRef item) { return document_->itemBounds(item).center(); };
    const Box view = camera.visible(8);
    std::vector<Arrow> shown;
    std::vector<Arrow> selected;
    for (const Arrow& arrow : arrows_) {
        const Vec2 from = middleOf(arrow.from);
        const Vec2 to = middleOf(arrow.to);
        if (view.intersects(Box::spanning(from, to)) && distance(from, to) * camera.zoom > gap) {
            std::vector<Arrow>& list = document_->selection().has(arrow.from) ? selected : shown;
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
            const QColor color = readItem(level, arrow.from, [&](const auto& item) { return colorOf(level, item); });
            painter.setOpacity(list == &shown &&
                                       (shown.size() > mostInFull || document_->pen().dims(layerOf(level, arrow.from)))
                                   ? 0.35
                                   : 1);
            drawArrow(painter, line.pointAt(inset), line.pointAt(1 - inset), color,
                      list->size() > mostCased ? 0 : width);
        }
    }
}

} // namespace zonesmith
