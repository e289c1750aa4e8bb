#include "zonesmith/checks/level_checker.h"

#include "../shaping/geos.h"
#include "rule.h"
#include "zonesmith/checks/checks.h"
#include "zonesmith/checks/problem_kinds.h"

namespace zonesmith {
namespace {

/// Leaves out what no rule of a zone or a pair reads.
bool changesWhatZoneRulesRead(const Swap<Settings>& swap) {
    const auto read = [](const Settings& of) {
        return std::tie(of.precision, of.types, of.sharedTypes, of.exports, of.rules.seamWidth, of.rules.motion,
                        of.rules.layers, of.rules.severities, of.rules.routes);
    };
    return swap.after && read(*swap.before) != read(*swap.after);
}

/// Shapes that defeat GEOS cost one check, not the editor.
template <class Check> void runOrReport(std::vector<Problem>& found, std::initializer_list<Slot> zones, Check check) {
    try {
        check();
    } catch (const geos::Error& error) {
        found.push_back({.code = "not-checked",
                         .severity = Severity::Warning,
                         .message = std::string("A check could not be finished: ") + error.what(),
                         .zones = zones});
    }
}

} // namespace

LevelChecker::LevelChecker(const LevelIndex& index, Progress progress)
    : index_(&index), progress_(std::move(progress)), byRule_(checks::allRules().size()) {
    checkAllZones();
    checkWholeLevel(nullptr);
}

void LevelChecker::update(const Change& change) {
    if (changesWhatZoneRulesRead(change.settings) || change.zones.size() > 8 + index_->level().zones.size() / 4) {
        checkAllZones();
    } else {
        recheckAround(change);
    }
    checkWholeLevel(&change);
}

std::vector<Problem> LevelChecker::problems() const {
    std::vector<Problem> all;
    for (const auto& [pair, found] : byPair_) {
        all.insert(all.end(), found.begin(), found.end());
    }
    for (const std::vector<Problem>& found : byRule_) {
        all.insert(all.end(), found.begin(), found.end());
    }
    return all;
}

void LevelChecker::checkAllZones() {
    byPair_.clear();
    const Collection<Zone>& zones = index_->level().zones;
    zones.forEach([&](Slot slot, const Zone&) {
        progress_.report(slot, zones.slotCount());
        checkZone(slot);
        checkPairsIn(index_->bounds(slot), slot);
    });
}

void LevelChecker::checkZone(Slot zone) {
    std::vector<Problem> found;
    for (const checks::Rule* rule : checks::allRules()) {
        if (rule->ofZone) {
            rule->ofZone({*index_, index_->level(), progress_, found}, zone);
        }
    }
    if (!found.empty()) {
        byPair_[{zone, zone}] = std::move(found);
    }
}

void LevelChecker::checkPairsIn(const Box& area, Slot zone) {
    const Level& level = index_->level();
    if (!index_->isUsable(zone)) {
        return;
    }
    const Box reach = index_->bounds(zone).grown(level.settings.rules.seamWidth);
    for (const Slot other : index_->zonesNear(area.grown(level.settings.rules.seamWidth))) {
        if (other <= zone || !reach.intersects(index_->bounds(other)) || !index_->isUsable(other) ||
            level.zones[other].layer != level.zones[zone].layer) {
            continue;
        }
        std::vector<Problem> found;
        for (const checks::Rule* rule : checks::allRules()) {
            if (rule->ofPair) {
                runOrReport(found, {zone, other},
                            [&] { rule->ofPair({*index_, level, progress_, found}, zone, other); });
            }
        }
        if (found.empty()) {
            byPair_.erase({zone, other});
        } else {
            byPair_[{zone, other}] = std::move(found);
        }
    }
}

void LevelChecker::recheckAround(const Change& change) {
    const auto isChanged = [&](Slot slot) {
        return std::ranges::binary_search(change.zones, slot, {}, &Swap<Zone>::slot);
    };
    std::erase_if(byPair_,
                  [&](const auto& entry) { return isChanged(entry.first.first) || isChanged(entry.first.second); });

    const double seamWidth = index_->level().settings.rules.seamWidth;
    for (const Swap<Zone>& swap : change.zones) {
        progress_.report(0, 1);
        if (swap.after) {
            checkZone(swap.slot);
        }
        // The zone may fill, or have filled, a gap between two others.
        for (const Zone* version : {swap.before.get(), swap.after.get()}) {
            const Box area = version ? boundsOf(version->shape).grown(seamWidth) : Box{};
            for (const Slot nearby : version ? index_->zonesNear(area) : std::vector<Slot>{}) {
                const Box& bounds = index_->bounds(nearby);
                checkPairsIn(bounds.width() + bounds.height() < area.width() + area.height() ? bounds : area, nearby);
            }
        }
    }
}

void LevelChecker::checkWholeLevel(const Change* change) {
    for (std::size_t number = 0; number < byRule_.size(); ++number) {
        const checks::Rule& rule = *checks::allRules()[number];
        if (rule.ofLevel && (!change || rule.isAffected(*index_, *change))) {
            byRule_[number].clear();
            runOrReport(byRule_[number], {},
                        [&] { rule.ofLevel({*index_, index_->level(), progress_, byRule_[number]}); });
        }
    }
}

std::vector<Problem> checkLevel(const Level& level) {
    const LevelIndex index(level);
    std::vector<Problem> problems = Checker(index).problems();
    std::ranges::move(LevelChecker(index).problems(), std::back_inserter(problems));
    applyRules(level, problems);
    return problems;
}

} // namespace zonesmith
