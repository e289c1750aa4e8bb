#include "zonesmith/checks/checks.h"

namespace zonesmith {
namespace {

/// Makes `found` the entry for `slot`, or removes the entry when there is none. Returns whether that changed it.
template <class Found> bool storeFound(std::map<Slot, Found>& entries, Slot slot, std::optional<Found> found) {
    if (!found) {
        return entries.erase(slot) != 0;
    }
    const auto [entry, isNew] = entries.try_emplace(slot);
    const bool differs = isNew || entry->second != *found;
    entry->second = std::move(*found);
    return differs;
}

template <class Visit> void forEachExpectedId(const Probe& probe, Visit visit) {
    std::ranges::for_each(probe.inside, visit);
    std::ranges::for_each(probe.outside, visit);
}

} // namespace

Checker::Checker(const LevelIndex& index) : index_(&index) {
    index.level().zones.forEach([&](Slot slot, const Zone&) { recheckZone(slot); });
    index.level().probes.forEach([&](Slot slot, const Probe& probe) {
        watch(slot, probe);
        recheckProbe(slot);
    });
}

bool Checker::update(const Change& change) {
    std::set<Slot> probes;
    for (const Swap<Probe>& swap : change.probes) {
        if (swap.before) {
            unwatch(swap.slot, *swap.before);
        }
        if (swap.after) {
            watch(swap.slot, *swap.after);
        }
        probes.insert(swap.slot);
    }

    bool differs = false;
    for (const Swap<Zone>& swap : change.zones) {
        differs |= recheckZone(swap.slot);
        for (const Zone* zone : {swap.before.get(), swap.after.get()}) {
            if (const auto named = zone ? watchers_.find(zone->id) : watchers_.end(); named != watchers_.end()) {
                probes.insert(named->second.begin(), named->second.end());
            }
        }
    }
    if (change.settings.after && change.settings.after->precision != change.settings.before->precision) {
        index_->level().zones.forEach([&](Slot slot, const Zone&) { differs |= recheckZone(slot); });
    }
    for (const Slot probe : probes) {
        differs |= recheckProbe(probe);
    }
    return differs;
}

std::vector<Problem> Checker::problems() const {
    std::vector<Problem> all;
    for (const auto& [slot, ofZone] : byZone_) {
        all.insert(all.end(), ofZone.begin(), ofZone.end());
    }
    for (const auto& [slot, ofProbe] : byProbe_) {
        all.push_back(ofProbe);
    }
    return all;
}

bool Checker::recheckZone(Slot zone) {
    std::optional<std::vector<Problem>> found;
    if (index_->level().zones.has(zone) && index_->verdict(zone) != Verdict::Convex) {
        if (std::optional<Problem> problem = checkShape(index_->level(), zone)) {
            found.emplace().push_back(std::move(*problem));
        }
    }
    return storeFound(byZone_, zone, std::move(found));
}

bool Checker::recheckProbe(Slot probe) {
    return storeFound(byProbe_, probe, index_->level().probes.has(probe) ? checkProbe(*index_, probe) : std::nullopt);
}

void Checker::watch(Slot slot, const Probe& probe) {
    forEachExpectedId(probe, [&](const std::string& id) { watchers_[id].insert(slot); });
}

void Checker::unwatch(Slot slot, const Probe& probe) {
    forEachExpectedId(probe, [&](const std::string& id) {
        watchers_[id].erase(slot);
        if (watchers_[id].empty()) {
            watchers_.erase(id);
        }
    });
}

} // namespace zonesmith
