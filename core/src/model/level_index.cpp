#include "zonesmith/model/level_index.h"

#include "zonesmith/geometry/containment.h"
#include "zonesmith/model/items.h"
#include "zonesmith/model/markers.h"
#include "zonesmith/model/references.h"

namespace zonesmith {

LevelIndex::LevelIndex(const Level& level) : level_(&level) {
    level.zones.forEach([&](Slot slot, const Zone& zone) { placeZone(slot, zone); });
    level.probes.forEach([&](Slot slot, const Probe& probe) { probes_.put(slot, {probe.at, probe.at}); });
}

void LevelIndex::update(const Change& change) {
    if (names_) {
        names_->update(change);
    }
    if (changesTypes(change.settings)) {
        references_.reset();
    }
    for (const Swap<Zone>& swap : change.zones) {
        if (references_ && swap.before) {
            countReferences(*swap.before, -1);
        }
        if (references_ && swap.after) {
            countReferences(*swap.after, 1);
        }
        if (!swap.after) {
            zones_.remove(swap.slot);
            outlines_.remove(swap.slot);
            if (swap.slot < verdicts_.size()) {
                verdicts_[swap.slot] = Verdict::Degenerate;
            }
        } else if (!swap.before || swap.before->shape != swap.after->shape) {
            placeZone(swap.slot, *swap.after);
        }
    }
    for (const Swap<Probe>& swap : change.probes) {
        if (references_ && asItem(swap.before.get())) {
            countReferences(asZone(*swap.before), -1);
        }
        if (references_ && asItem(swap.after.get())) {
            countReferences(asZone(*swap.after), 1);
        }
        probes_.put(swap.slot, swap.after ? Box{swap.after->at, swap.after->at} : Box{});
    }
}

bool LevelIndex::isUsable(Slot zone) const { return zone < verdicts_.size() && Convexity{verdicts_[zone]}.isUsable(); }

Box LevelIndex::extent() const {
    Box all = zones_.extent();
    all.include(probes_.extent());
    return all;
}

std::vector<Hit> LevelIndex::hitsAt(Vec2 point) const {
    point = flushTiny(point);
    std::vector<Slot> candidates = zones_.find({point, point});
    std::erase_if(candidates, [&](Slot zone) { return !isUsable(zone); });
    sortInZoneOrder(*level_, candidates);
    std::vector<Hit> hits;
    NearShape room;
    for (const Slot zone : candidates) {
        if (const Location location = locate(shapeNear(zone, {point, point}, 0, room), point);
            location != Location::Outside) {
            hits.push_back({zone, location});
        }
    }
    return hits;
}

const Shape& LevelIndex::shapeNear(Slot zone, const Segment& step, double reach, NearShape& room) const {
    const OutlineIndex* outline = outlineOf(zone);
    return outline ? outline->shapeNear(step, reach, room) : level_->zones[zone].shape;
}

bool LevelIndex::isClearOf(Slot zone, const Box& area) const {
    const OutlineIndex* outline = outlineOf(zone);
    return outline && outline->locate(area) == Location::Outside;
}

const ZoneNames& LevelIndex::names() const { return names_ ? *names_ : names_.emplace(*level_); }

bool LevelIndex::isReferredTo(const std::string& id) const {
    if (!references_) {
        references_.emplace();
        level_->zones.forEach([this](Slot, const Zone& zone) { countReferences(zone, 1); });
        forEachMarker(*level_, [this](Slot, const Probe& marker) { countReferences(asZone(marker), 1); });
    }
    return references_->contains(id);
}

void LevelIndex::countReferences(const Zone& zone, int by) const {
    forEachReference(level_->settings, zone, [&](const Field&, const std::string& id) {
        auto& count = (*references_)[id];
        count += by;
        if (count == 0) {
            references_->erase(id);
        }
    });
}

void LevelIndex::placeZone(Slot slot, const Zone& zone) {
    if (slot >= verdicts_.size()) {
        verdicts_.resize(std::size_t{slot} + 1, Verdict::Degenerate);
    }
    verdicts_[slot] = judgeShape(zone.shape).verdict;
    zones_.put(slot, boundsOf(zone.shape));
    if (isUsable(slot)) {
        outlines_.put(slot, zone.shape);
    } else {
        outlines_.remove(slot);
    }
}

} // namespace zonesmith
