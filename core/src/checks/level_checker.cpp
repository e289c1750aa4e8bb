#include "zonesmith/checks/level_checker.h"

#include "check.h"
#include "not_checked.h"
#include "piles.h"
#include "wording.h"
#include "zonesmith/checks/checks.h"
#include "zonesmith/checks/problem_kinds.h"

namespace zonesmith {
namespace {

/// The title of an item with no name comes from values that most checks don't read.
template <class Item> bool changesTitles(const std::vector<Swap<Item>>& swaps) {
    return std::ranges::any_of(swaps, [](const Swap<Item>& swap) {
        return swap.before && swap.after && swap.after->name.empty() && swap.before->title() != swap.after->title();
    });
}

bool changesWhatZoneChecksRead(const Swap<Settings>& swap) {
    const auto isAffected = [&](const checks::Check* check) {
        return check->reads && check->reads(*swap.before, *swap.after);
    };
    return swap.after &&
           (checks::differIn<&Settings::precision, &Rules::seamWidth, &Rules::severities>(*swap.before, *swap.after) ||
            std::ranges::any_of(checks::allChecks().ofZone, isAffected) ||
            std::ranges::any_of(checks::allChecks().ofPair, isAffected));
}

} // namespace

LevelChecker::LevelChecker(const LevelIndex& index, Progress progress)
    : index_(&index), progress_(std::move(progress)) {
    checkAllZones();
    checkWholeLevel(nullptr);
}

void LevelChecker::update(const Change& change) {
    // Any edit can make or break a pile, and so decide about pairs far from it.
    const bool isLocal = piled_.empty() && !changesWhatZoneChecksRead(change.settings) &&
                         change.zones.size() <= 8 + index_->level().zones.size() / 4;
    if (isLocal) {
        recheckAround(change);
    }
    if (!isLocal || !piled_.empty()) {
        checkAllZones();
    }
    checkWholeLevel(&change);
}

void LevelChecker::checkAllZones() {
    while (!partners_.empty()) {
        forgetPairsOf(partners_.begin()->first);
    }
    piled_.clear();
    for (std::size_t done = 0; const Slot slot : checks::zonesByPlace(*index_)) {
        progress_.report(done++, index_->level().zones.size());
        checkZone(slot);
        checkPairsIn(index_->bounds(slot), slot);
    }
}

void LevelChecker::checkZone(Slot zone) {
    const Level& level = index_->level();
    std::vector<Problem> found;
    for (const checks::Check* check : checks::allChecks().ofZone) {
        if (const auto why =
                checks::failureOf([&] { check->ofZone({*index_, level, progress_, found, map_}, zone); })) {
            found.push_back(checks::notChecked(checks::inQuotes(level.zones[zone].title()), *why));
            found.back().zones = {zone};
        }
    }
    setPair(zone, zone, std::move(found));
}

bool LevelChecker::setAsidePileAround(Slot zone) {
    std::optional<Problem> pile = checks::pileAround(*index_, zone);
    if (!pile) {
        return false;
    }
    piled_.insert(pile->zones.begin(), pile->zones.end());
    // It is filed under a pair of the pile, whose own check is left out.
    const Slot last = pile->zones.back() == zone ? pile->zones.front() : pile->zones.back();
    setPair(std::min(zone, last), std::max(zone, last), {std::move(*pile)});
    return true;
}

void LevelChecker::checkPairsIn(const Box& area, Slot zone) {
    const Level& level = index_->level();
    if (!index_->isUsable(zone) || piled_.contains(zone)) {
        return;
    }
    const std::vector<Slot> neighbours = index_->zonesNear(area.grown(level.settings.rules.seamWidth));
    if (neighbours.size() > checks::mostZonesInPile && setAsidePileAround(zone)) {
        return;
    }
    const Box reach = index_->bounds(zone).grown(level.settings.rules.seamWidth);
    for (const Slot other : neighbours) {
        if (other <= zone || !reach.intersects(index_->bounds(other)) || !index_->isUsable(other) ||
            level.zones[other].layer != level.zones[zone].layer || piled_.contains(other)) {
            continue;
        }
        checkPair(zone, other);
    }
}

void LevelChecker::checkPair(Slot first, Slot second) {
    const Level& level = index_->level();
    std::vector<Problem> found;
    std::optional<std::string> failure;
    for (const checks::Check* check : checks::allChecks().ofPair) {
        if (auto why =
                checks::failureOf([&] { check->ofPair({*index_, level, progress_, found, map_}, first, second); })) {
            failure = std::move(why);
        }
    }
    if (failure) {
        Problem& problem = found.emplace_back(
            checks::notChecked("The seam and overlap of " + checks::inQuotes(level.zones[first].title()) + " and " +
                                   checks::inQuotes(level.zones[second].title()),
                               *failure));
        problem.severity = checks::severityOfUncheckedPairs(level.settings, level.zones[first].layer);
        problem.zones = {first, second};
    }
    setPair(first, second, std::move(found));
}

void LevelChecker::setPair(Slot first, Slot second, std::vector<Problem> found) {
    const bool isClear = found.empty();
    if (!findings_.set({FindingKey::Of::Pair, first, second}, std::move(found))) {
        return;
    }
    if (isClear) {
        partners_.erase({first, second});
        partners_.erase({second, first});
    } else {
        partners_.insert({{first, second}, {second, first}});
    }
}

void LevelChecker::forgetPairsOf(Slot zone) {
    for (auto pair = partners_.lower_bound({zone, 0}); pair != partners_.end() && pair->first == zone;
         pair = partners_.lower_bound({zone, 0})) {
        setPair(std::min(zone, pair->second), std::max(zone, pair->second), {});
    }
}

void LevelChecker::recheckAround(const Change& change) {
    for (const Swap<Zone>& swap : change.zones) {
        forgetPairsOf(swap.slot);
    }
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
    const std::vector<const checks::Check*>& ofLevel = checks::allChecks().ofLevel;
    const bool rewords = change && (changesTitles(change->zones) || changesTitles(change->probes));
    for (std::uint32_t number = 0; number < ofLevel.size(); ++number) {
        if (!change || ofLevel[number]->isAffected(*index_, *change) ||
            (rewords && findings_.entries().contains({FindingKey::Of::Level, number}))) {
            runLevelCheck(number);
        }
    }
}

void LevelChecker::recheckFiles() {
    map_.forget();
    const std::vector<const checks::Check*>& ofLevel = checks::allChecks().ofLevel;
    for (std::uint32_t number = 0; number < ofLevel.size(); ++number) {
        if (ofLevel[number]->readsFiles) {
            runLevelCheck(number);
        }
    }
}

void LevelChecker::runLevelCheck(std::uint32_t number) {
    std::vector<Problem> found;
    const ProgressScope scope(progress_);
    const checks::Check& check = *checks::allChecks().ofLevel[number];
    if (const auto why =
            checks::failureOf([&] { check.ofLevel({*index_, index_->level(), progress_, found, map_, &routes_}); })) {
        found.push_back(checks::notChecked("Some of the level", *why));
    }
    findings_.set({FindingKey::Of::Level, number}, std::move(found));
}

std::vector<Problem> checkLevel(const Level& level) {
    const LevelIndex index(level);
    std::vector<Problem> problems = Checker(index).problems();
    std::ranges::move(LevelChecker(index).problems(), std::back_inserter(problems));
    applyRules(level, problems);
    return problems;
}

} // namespace zonesmith
