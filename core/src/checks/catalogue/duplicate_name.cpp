#include "../check.h"
#include "../repeats.h"
#include "../wording.h"
#include "zonesmith/authoring/edits/free_names.h"
#include "zonesmith/authoring/edits/origin.h"
#include "zonesmith/model/references.h"

namespace zonesmith::checks {

const ProblemKind kinds::duplicateName{.code = "duplicate-name", .title = "Duplicate name"};

namespace {

void numberAll(Edit& edit, const std::vector<Problem>& problems) {
    const ZoneNames inLevel(edit.level());
    edits::FreeNames names(inLevel);
    for (const Problem& problem : problems) {
        for (const Slot zone : std::span(problem.zones).subspan(1)) {
            if (edit.zones.has(zone)) {
                edit.zones.modify(zone).name = names.take(edit.zones[zone].name);
            }
        }
    }
}

const Fix numberTheNames{.label = "Number the Names",
                         .apply = [](Edit& edit, const Problem& problem) { numberAll(edit, {problem}); },
                         .applyToAll = numberAll};

void findDuplicateNames(const Checking& checking) {
    const Collection<Zone>& zones = checking.level.zones;
    for (const std::vector<Slot>& group : repeatsOf(checking.level, &Zone::name)) {
        // Maps use a name as a kind: forty objects called "spikes" are no slip.
        if (std::ranges::all_of(group, [&](Slot zone) { return isImported(zones[zone]); })) {
            continue;
        }
        checking.found.push_back(
            {.kind = &kinds::duplicateName,
             .message = std::to_string(group.size()) + " zones are named " + inQuotes(zones[group.front()].name) + ".",
             .zones = group,
             .fixes = {&numberTheNames}});
    }
}

bool mayRepeatNames(const LevelIndex& index, const Change& change) {
    return touchesRepeats(
        change, [](const Zone& a, const Zone& b) { return a.name != b.name || isImported(a) != isImported(b); },
        &Zone::name, [&](const Zone& zone) { return index.names().count(zone.name); });
}

} // namespace

extern const Check duplicateNameCheck{
    .topic = Topic::NamesAndFields, .rank = 2, .ofLevel = findDuplicateNames, .isAffected = mayRepeatNames};

} // namespace zonesmith::checks
