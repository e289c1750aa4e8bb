#include "zonesmith/level/level_index.h"

#include "zonesmith/geometry/containment.h"

namespace zonesmith {

LevelIndex::LevelIndex(const Level& level) : level_(&level) {
    level.zones.forEach([&](Slot slot, const Zone& zone) { placeZone(slot, zone); });
    level.probes.forEach([&](Slot slot, const Probe& probe) { probes_.put(slot, {probe.at, probe.at}); });
}

void LevelIndex::update(const Change& change) {
    for (const Swap<Zone>& swap : change.zones) {
        if (!swap.after) {
            zones_.remove(swap.slot);
            if (swap.slot < verdicts_.size()) {
                verdicts_[swap.slot] = Verdict::Degenerate;
            }
        } else if (!swap.before || swap.before->shape != swap.after->shape) {
            placeZone(swap.slot, *swap.after);
        }
    }
    for (const Swap<Probe>& swap : change.probes) {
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
    for (const Slot zone : candidates) {
        if (const Location location = locate(level_->zones[zone].shape, point); location != Location::Outside) {
            hits.push_back({zone, location});
        }
    }
    return hits;
}

void LevelIndex::placeZone(Slot slot, const Zone& zone) {
    if (slot >= verdicts_.size()) {
        verdicts_.resize(std::size_t{slot} + 1, Verdict::Degenerate);
    }
    verdicts_[slot] = judgeShape(zone.shape).verdict;
    zones_.put(slot, boundsOf(zone.shape));
}

} // namespace zonesmith
