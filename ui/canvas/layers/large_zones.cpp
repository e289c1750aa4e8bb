#include "large_zones.h"

namespace zonesmith {

void LargeZones::update(const Change& change) {
    constexpr std::size_t mostInserted = 500;
    if (change.zones.size() > mostInserted) {
        area_ = {};
        return;
    }
    for (const Swap<Zone>& swap : change.zones) {
        const auto place = std::ranges::lower_bound(found_, swap.slot);
        if ((place == found_.end() || *place != swap.slot) && qualifies(swap.slot, area_, leastSize_)) {
            found_.insert(place, swap.slot);
        }
    }
}

std::vector<Slot> LargeZones::find(const Box& view, double leastSize) {
    if (!area_.contains(view) || leastSize < leastSize_ || leastSize > 4 * leastSize_) {
        area_ = view.grown(std::max(view.width(), view.height()) / 2);
        leastSize_ = leastSize / 2;
        found_.clear();
        for (Slot zone = 0; zone < index_->level().zones.slotCount(); ++zone) {
            if (qualifies(zone, area_, leastSize_)) {
                found_.push_back(zone);
            }
        }
    }
    std::vector<Slot> zones;
    std::ranges::copy_if(found_, std::back_inserter(zones),
                         [&](Slot zone) { return qualifies(zone, view, leastSize); });
    return zones;
}

bool LargeZones::qualifies(Slot zone, const Box& area, double leastSize) const {
    const Box& bounds = index_->bounds(zone);
    return std::max(bounds.width(), bounds.height()) >= leastSize && bounds.intersects(area);
}

} // namespace zonesmith
