#include "../rule.h"
#include "../wording.h"
#include "repeats.h"

namespace zonesmith::checks {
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
        checking.found.push_back({.code = "duplicate-id",
                                  .message = std::to_string(group.size()) + " zones have the id " +
                                             inQuotes(checking.level.zones[group.front()].id) +
                                             ", so a game can't tell them apart.",
                                  .zones = group,
                                  .fixes = {&giveFreshIds}});
    }
}

} // namespace

extern const Rule duplicateId{.ofLevel = findDuplicateIds, .isAffected = [](const LevelIndex&, const Change& change) {
                                  return changesAny(change, &Zone::id);
                              }};

} // namespace zonesmith::checks
