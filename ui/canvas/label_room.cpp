#include "label_room.h"

#include "drawing.h"
#include "zonesmith/geometry/containment.h"

#include <algorithm>

namespace zonesmith {
namespace {

bool wouldBeHidden(const QRectF& zone, QSizeF label) {
    return zone.width() < label.width() || zone.height() < label.height() ||
           zone.width() * zone.height() < 3 * label.width() * label.height();
}

} // namespace

bool LabelRoom::claim(const QRectF& label) {
    if (std::ranges::any_of(taken_, [&](const QRectF& other) { return other.intersects(label); })) {
        return false;
    }
    const Level& level = index_->level();
    for (const Slot slot :
         index_->zonesNear({camera_.toWorld(label.topLeft()), camera_.toWorld(label.bottomRight())})) {
        const QRectF zone = camera_.toScreen(index_->bounds(slot));
        const QRectF covered = zone & label;
        if (covered.width() * covered.height() > zone.width() * zone.height() / 3 && !level.zones[slot].terrain &&
            level.settings.isVisible(level.zones[slot].layer)) {
            return false;
        }
    }
    taken_.push_back(label.adjusted(-3, -3, 3, 3));
    return true;
}

std::optional<QRectF> LabelRoom::claimFor(Slot zone, QSizeF size) {
    const QRectF seen = camera_.toScreen(index_->bounds(zone)) & QRectF({}, camera_.size);
    if (wouldBeHidden(seen, size)) {
        return seen.isEmpty() ? std::nullopt : claimBeside(seen, size);
    }
    for (const Vec2 share : {Vec2{0.5, 0.5},
                             {0.5, 0.25},
                             {0.5, 0.75},
                             {0.25, 0.5},
                             {0.75, 0.5},
                             {0.25, 0.25},
                             {0.75, 0.75},
                             {0.5, 0.1},
                             {0.5, 0.9}}) {
        const QPointF place = seen.topLeft() + QPointF(seen.width() * share.x, seen.height() * share.y);
        if (contains(index_->level().zones[zone].shape, camera_.toWorld(place)) && claim(tagRect(place, size))) {
            return tagRect(place, size);
        }
    }
    return std::nullopt;
}

std::optional<QRectF> LabelRoom::claimBeside(const QRectF& symbol, QSizeF size) {
    constexpr double gap = 5;
    const QPointF down(0, (symbol.height() + size.height()) / 2 + gap);
    const QPointF across((symbol.width() + size.width()) / 2 + gap, 0);
    for (const QPointF offset : {down, -down, across, -across}) {
        const QRectF label = tagRect(symbol.center() + offset, size);
        if (QRectF({}, camera_.size).contains(label) && claim(label)) {
            return label;
        }
    }
    return std::nullopt;
}

bool deservesLabel(const LevelIndex& index, const Zone& zone) {
    constexpr std::size_t mostNamesakes = 3;
    return !zone.name.empty() && !zone.terrain && index.names().count(zone.name) <= mostNamesakes;
}

} // namespace zonesmith
