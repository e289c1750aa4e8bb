#include "../check.h"
#include "../flag_census.h"
#include "../wording.h"
#include "zonesmith/model/flags.h"

#include <algorithm>
#include <iterator>

namespace zonesmith::checks {

const ProblemKind kinds::flagNeverSet{.code = "flag-never-set", .title = "Flag that nothing sets"};
const ProblemKind kinds::flagNeverRead{.code = "flag-never-read", .title = "Flag that nothing reads"};
const ProblemKind kinds::neverActive{.code = "never-active", .title = "Zone that can never be active"};

namespace {

void findFlagFaults(const Checking& checking) {
    const Level& level = checking.level;
    forEachLogic(level, [&](Slot zone, const Logic& logic) {
        if (const std::string* flag = contradictionIn(logic)) {
            checking.found.push_back({.kind = &kinds::neverActive,
                                      .message = inQuotes(level.zones[zone].title()) +
                                                 " can never be active: it needs the flag " + inQuotes(*flag) +
                                                 " both set and not set.",
                                      .zones = {zone},
                                      .subject = *flag});
        }
    });
    // Flags are game-wide, so those of a project are left to ../game.
    if (!level.settings.project) {
        std::ranges::move(FlagCensus({&level}, {}).problemsOf(0), std::back_inserter(checking.found));
    }
}

} // namespace

extern const Check flagFindingsCheck{
    .topic = Topic::NamesAndFields, .rank = 20, .ofLevel = findFlagFaults, .isAffected = mayChangeLogic};

} // namespace zonesmith::checks
