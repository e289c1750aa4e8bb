#include "zonesmith/checks/checks.h"

namespace zonesmith {
namespace {

std::vector<Problem> listOfOne(std::optional<Problem> problem) {
    std::vector<Problem> list;
    if (problem) {
        list.push_back(std::move(*problem));
    }
    return list;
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

bool Checker::recheckZone(Slot zone) {
    const bool isSuspect = index_->level().zones.has(zone) && index_->verdict(zone) != Verdict::Convex;
    return findings_.set({FindingKey::Of::Shape, zone},
                         listOfOne(isSuspect ? checkShape(index_->level(), zone) : std::nullopt));
}

bool Checker::recheckProbe(Slot probe) {
    return findings_.set({FindingKey::Of::Probe, probe},
                         listOfOne(index_->level().probes.has(probe) ? checkProbe(*index_, probe) : std::nullopt));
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
