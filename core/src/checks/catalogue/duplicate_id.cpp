#include "../check.h"
#include "../item_problems.h"
#include "../repeats.h"
#include "../wording.h"

namespace zonesmith::checks {

const ProblemKind kinds::duplicateId{.code = "duplicate-id", .title = "Duplicate id", .severity = Severity::Error};

namespace {

void applyFreshIds(Edit& edit, const Problem& problem) {
    for (const Slot zone : std::span(problem.zones).subspan(1)) {
        if (edit.zones.has(zone)) {
            edit.zones.modify(zone).id = randomId();
        }
    }
}

const Fix giveFreshIds{"Give the Copies Fresh Ids", applyFreshIds};

const Fix giveMarkerFreshId{"Give the Marker a Fresh Id", [](Edit& edit, const Problem& problem) {
                                mendItemOf(edit, problem, [](auto& item) { item.id = randomId(); });
                            }};

void findDuplicateMarkerIds(const Checking& checking) {
    forEachMarker(checking.level, [&](Slot slot, const Probe& marker) {
        if (checking.level.zones.count(marker.id) > 0 || checking.level.probes.find(marker.id) != slot) {
            checking.found.push_back({.kind = &kinds::duplicateId,
                                      .message = "The id " + inQuotes(marker.id) + " of marker " +
                                                 inQuotes(marker.title()) +
                                                 " is also another's, so a game can't tell them apart.",
                                      .probe = slot,
                                      .fixes = {&giveMarkerFreshId}});
        }
    });
}

void findDuplicateIds(const Checking& checking) {
    for (const std::vector<Slot>& group : repeatsOf(checking.level, &Zone::id)) {
        checking.found.push_back({.kind = &kinds::duplicateId,
                                  .message = std::to_string(group.size()) + " zones have the id " +
                                             inQuotes(checking.level.zones[group.front()].id) +
                                             ", so a game can't tell them apart.",
                                  .zones = group,
                                  .fixes = {&giveFreshIds}});
    }
    findDuplicateMarkerIds(checking);
}

bool mayRepeatIds(const LevelIndex& index, const Change& change) {
    const Level& level = index.level();
    const auto hasId = [](const auto& items, const auto& one) { return one && items.count(one->id) > 0; };
    const auto meetsProbe = [&](const Swap<Zone>& swap) {
        return hasId(level.probes, swap.before) || hasId(level.probes, swap.after);
    };
    const auto changesNaming = [](const Swap<Probe>& swap) {
        const auto naming = [](const Probe& probe) { return std::tie(probe.id, probe.name, probe.isMarker); };
        return !swap.before || !swap.after || naming(*swap.before) != naming(*swap.after);
    };
    return std::ranges::any_of(change.probes, changesNaming) || std::ranges::any_of(change.zones, meetsProbe) ||
           touchesRepeats(
               change, [](const Zone& a, const Zone& b) { return a.id != b.id; }, &Zone::id,
               [&](const Zone& zone) { return level.zones.count(zone.id); });
}

} // namespace

extern const Check duplicateIdCheck{
    .topic = Topic::NamesAndFields, .rank = 1, .ofLevel = findDuplicateIds, .isAffected = mayRepeatIds};

} // namespace zonesmith::checks
