#include "../check.h"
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

void findDuplicateIds(const Checking& checking) {
    for (const std::vector<Slot>& group : repeatsOf(checking.level, &Zone::id)) {
        checking.found.push_back({.kind = &kinds::duplicateId,
                                  .message = std::to_string(group.size()) + " zones have the id " +
                                             inQuotes(checking.level.zones[group.front()].id) +
                                             ", so a game can't tell them apart.",
                                  .zones = group,
                                  .fixes = {&giveFreshIds}});
    }
}

bool mayRepeatIds(const LevelIndex& index, const Change& change) {
    return touchesRepeats(
        change, [](const Zone& a, const Zone& b) { return a.id != b.id; }, &Zone::id,
        [&](const Zone& zone) { return index.level().zones.count(zone.id); });
}

} // namespace

extern const Check duplicateIdCheck{
    .topic = Topic::NamesAndFields, .rank = 1, .ofLevel = findDuplicateIds, .isAffected = mayRepeatIds};

} // namespace zonesmith::checks
