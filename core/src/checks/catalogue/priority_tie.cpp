#include "../check.h"
#include "../loose_seam.h"
#include "../overlap.h"
#include "../wording.h"

namespace zonesmith::checks {

const ProblemKind kinds::priorityTie{.code = "priority-tie", .title = "Overlap that no zone wins"};

namespace {

/// A small zone within a large one is the special case, so it wins.
void applyTieBreak(Edit& edit, const Problem& problem) {
    const Slot a = problem.zones[0];
    const Slot b = problem.zones[1];
    if (edit.zones.has(a) && edit.zones.has(b) && edit.zones[a].priority == edit.zones[b].priority &&
        edit.zones[a].priority < std::numeric_limits<int>::max()) {
        ++edit.zones.modify(areaOf(edit.zones[b].shape) < areaOf(edit.zones[a].shape) ? b : a).priority;
    }
}

const Fix letTheSmallerWin{"Let the Smaller Zone Win", applyTieBreak};

void checkPriorityTie(const Checking& checking, Slot a, Slot b) {
    const Settings& settings = checking.level.settings;
    const Zone& first = checking.level.zones[a];
    const Zone& second = checking.level.zones[b];
    if (!forbidsTies(settings, first.layer) || first.priority != second.priority ||
        forbidsOverlap(settings, first.layer) ||
        (isSwitchedOn(settings, kinds::identical) && areCopies(first, second))) {
        return;
    }
    const std::vector<Shape> overlap = faultyOverlapOf(checking.index, a, b);
    if (!overlap.empty()) {
        checking.found.push_back({.kind = &kinds::priorityTie,
                                  .message = inQuotes(first.title()) + " and " + inQuotes(second.title()) +
                                             " overlap and both have priority " + std::to_string(first.priority) +
                                             ", so only their order in the file says which wins.",
                                  .zones = {a, b},
                                  .marks = marksAround(overlap),
                                  .fixes = {&letTheSmallerWin}});
    }
}

} // namespace

extern const Check priorityTieCheck{
    .topic = Topic::Neighbours, .rank = 3, .ofPair = checkPriorityTie, .reads = differIn<&Rules::layers>};

} // namespace zonesmith::checks
