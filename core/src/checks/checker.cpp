#include "zonesmith/checks/checks.h"

#include "check.h"
#include "soundness.h"

namespace zonesmith {
namespace {

void addIfFound(std::vector<Problem>& list, std::optional<Problem> problem) {
    if (problem) {
        list.push_back(std::move(*problem));
    }
}

std::optional<Problem> firstProblemOf(std::vector<Problem> list) {
    return list.empty() ? std::nullopt : std::optional(std::move(list.front()));
}

std::vector<Problem> problemsOfShape(const Level& level, Slot zone) {
    const Shape& shape = level.zones[zone].shape;
    const Convexity found = judgeShape(shape);
    std::vector<Problem> problems;
    if (!checks::isSound(shape, found.verdict, level.settings.precision)) {
        for (const checks::Check* check : checks::allChecks().ofFaultyShape) {
            addIfFound(problems, check->atOnce.ofFaultyShape(level, zone, found));
        }
    }
    return problems;
}

std::vector<Problem> problemsOfProbe(const LevelIndex& index, Slot probe) {
    std::vector<Problem> problems;
    for (const checks::Check* check : checks::allChecks().ofProbe) {
        addIfFound(problems, check->atOnce.ofProbe(index, probe));
    }
    return problems;
}

template <class Visit> void forEachExpectedId(const Probe& probe, Visit visit) {
    std::ranges::for_each(probe.inside, visit);
    std::ranges::for_each(probe.outside, visit);
}

} // namespace

std::optional<Problem> checkShape(const Level& level, Slot zone) {
    return firstProblemOf(problemsOfShape(level, zone));
}

std::optional<Problem> checkProbe(const LevelIndex& index, Slot probe) {
    return firstProblemOf(problemsOfProbe(index, probe));
}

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
                         isSuspect ? problemsOfShape(index_->level(), zone) : std::vector<Problem>());
}

bool Checker::recheckProbe(Slot probe) {
    return findings_.set({FindingKey::Of::Probe, probe},
                         index_->level().probes.has(probe) ? problemsOfProbe(*index_, probe) : std::vector<Problem>());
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
