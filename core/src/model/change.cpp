#include "zonesmith/model/change.h"

namespace zonesmith {
namespace {

template <class Item> void reverseSwaps(std::vector<Swap<Item>>& swaps) {
    for (Swap<Item>& swap : swaps) {
        std::swap(swap.before, swap.after);
    }
}

template <class Item>
std::vector<Swap<Item>> chainSwaps(const std::vector<Swap<Item>>& first, const std::vector<Swap<Item>>& second) {
    std::vector<Swap<Item>> chained;
    auto a = first.begin();
    auto b = second.begin();
    while (a != first.end() || b != second.end()) {
        if (b == second.end() || (a != first.end() && a->slot < b->slot)) {
            chained.push_back(*a++);
        } else if (a == first.end() || b->slot < a->slot) {
            chained.push_back(*b++);
        } else {
            if (a->before != b->after) {
                chained.push_back({a->slot, a->before, b->after});
            }
            ++a;
            ++b;
        }
    }
    return chained;
}

} // namespace

Change Change::reversed() const {
    Change back = *this;
    reverseSwaps(back.zones);
    reverseSwaps(back.probes);
    std::swap(back.settings.before, back.settings.after);
    return back;
}

Change Change::then(const Change& next) const {
    return {chainSwaps(zones, next.zones),
            chainSwaps(probes, next.probes),
            {0, settings.before ? settings.before : next.settings.before,
             next.settings.after ? next.settings.after : settings.after}};
}

void Change::applyTo(Level& level) const {
    for (const Swap<Zone>& swap : zones) {
        level.zones.put(swap.slot, swap.after);
    }
    for (const Swap<Probe>& swap : probes) {
        level.probes.put(swap.slot, swap.after);
    }
    if (settings.after) {
        level.settings = *settings.after;
    }
}

Settings& Edit::settings() {
    if (!settings_) {
        settings_ = std::make_shared<Settings>(level_->settings);
    }
    return *settings_;
}

Change Edit::finish() {
    Change change{zones.takeSwaps(), probes.takeSwaps(), {}};
    if (settings_ && *settings_ != level_->settings) {
        change.settings = {0, std::make_shared<const Settings>(level_->settings), settings_};
    }
    settings_.reset();
    return change;
}

} // namespace zonesmith
