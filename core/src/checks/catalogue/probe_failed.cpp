#include "../check.h"
#include "../not_checked.h"
#include "../wording.h"
#include "zonesmith/authoring/edits/probe_edits.h"
#include "zonesmith/geometry/containment.h"

namespace zonesmith::checks {

const ProblemKind kinds::probeFailed{.code = "probe-failed",
                                     .title = "Probe that fails",
                                     .severity = Severity::Error,
                                     .subject = DismissalSubject::Probe};
const ProblemKind kinds::probeUnknownZone{
    .code = "probe-unknown-zone", .title = "Probe that names no zone", .subject = DismissalSubject::Probe};

namespace {

void applyAcceptance(Edit& edit, const Problem& problem) {
    if (!problem.probe || !edit.probes.has(*problem.probe)) {
        return;
    }
    Probe& probe = edit.probes.modify(*problem.probe);
    const auto isUnknown = [&](const std::string& id) { return !edit.level().zones.find(id); };
    std::erase_if(probe.inside, isUnknown);
    std::erase_if(probe.outside, isUnknown);
    for (const Slot slot : problem.zones) {
        if (edit.zones.has(slot)) {
            const Zone& zone = edit.zones[slot];
            std::erase(probe.inside, zone.id);
            std::erase(probe.outside, zone.id);
            const bool holds = contains(zone.shape, probe.at) && judgeShape(zone.shape).isUsable();
            (holds ? probe.inside : probe.outside).push_back(zone.id);
        }
    }
}

void applyClearing(Edit& edit, const Problem& problem) {
    if (problem.probe && edit.probes.has(*problem.probe)) {
        edits::clearExpectation(edit, *problem.probe);
    }
}

const Fix acceptAnswer{"Accept the Present Answer", applyAcceptance};
const Fix clearTheExpectation{"Clear the Expectation", applyClearing};

/// A zone with a shape error holds no point, so being outside it would prove nothing.
std::optional<Problem> undecidedProbe(const LevelIndex& index, Slot probe) {
    const Level& level = index.level();
    const Probe& sample = level.probes[probe];
    std::vector<Slot> unusable;
    for (const std::vector<std::string>* ids : {&sample.inside, &sample.outside}) {
        for (const std::string& id : *ids) {
            if (const std::optional<Slot> zone = level.zones.find(id); zone && !index.isUsable(*zone)) {
                unusable.push_back(*zone);
            }
        }
    }
    if (unusable.empty()) {
        return std::nullopt;
    }
    Problem problem = notCheckedForShapes(level, "Probe " + inQuotes(sample.title()), unusable);
    problem.probe = probe;
    problem.marks = {{Mark::Kind::Spot, sample.at}};
    return problem;
}

std::optional<Problem> findBrokenExpectation(const LevelIndex& index, Slot probe) {
    const Level& level = index.level();
    const Probe& sample = level.probes[probe];
    if (!sample.hasExpectation()) {
        return std::nullopt;
    }
    if (std::optional<Problem> undecided = undecidedProbe(index, probe)) {
        return undecided;
    }
    const std::vector<Hit> hits = index.hitsAt(sample.at);
    const auto hitOn = [&](const std::string& id) {
        return std::ranges::find_if(hits, [&](const Hit& hit) { return level.zones[hit.zone].id == id; });
    };

    Problem problem{.kind = &kinds::probeFailed, .probe = probe};
    std::string faults;
    const auto addFault = [&](const std::string& fault) { faults += (faults.empty() ? " " : "; it ") + fault; };
    for (const std::string& id : sample.inside) {
        const std::optional<Slot> zone = level.zones.find(id);
        if (!zone) {
            addFault("should be inside " + inQuotes(id) + ", but no zone has that id");
        } else if (hitOn(id) == hits.end()) {
            problem.zones.push_back(*zone);
            addFault("should be inside " + inQuotes(level.zones[*zone].title()) + ", but is outside");
        }
    }
    for (const std::string& id : sample.outside) {
        if (const auto hit = hitOn(id); hit != hits.end()) {
            problem.zones.push_back(hit->zone);
            addFault("should be outside " + inQuotes(level.zones[hit->zone].title()) +
                     (hit->location == Location::Boundary ? ", but is on its boundary" : ", but is inside"));
        }
    }
    if (faults.empty()) {
        // Being outside a zone that does not exist is true, but can never fail: most likely a typing mistake.
        const auto unknown =
            std::ranges::find_if(sample.outside, [&](const auto& id) { return !level.zones.find(id); });
        if (unknown == sample.outside.end()) {
            return std::nullopt;
        }
        problem.setKind(kinds::probeUnknownZone);
        addFault("should be outside " + inQuotes(*unknown) + ", but no zone has that id");
    }
    problem.message = "Probe " + inQuotes(sample.title()) + faults + ".";
    problem.marks = {{Mark::Kind::Spot, sample.at}};
    problem.fixes = {&acceptAnswer, &clearTheExpectation};
    return problem;
}

} // namespace

extern const Check probeFailedCheck{.topic = Topic::Probes, .rank = 1, .atOnce = {.ofProbe = findBrokenExpectation}};

} // namespace zonesmith::checks
