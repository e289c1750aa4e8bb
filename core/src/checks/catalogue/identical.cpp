#include "../check.h"
#include "../overlap.h"
#include "../repeats.h"
#include "../wording.h"
#include "zonesmith/authoring/edits/removal.h"

#include <tuple>

namespace zonesmith::checks {

const ProblemKind kinds::identical{.code = "identical", .title = "Identical zones"};

namespace {

void absorbAllCopies(Edit& edit, const std::vector<Problem>& problems) {
    std::map<Slot, Slot> survivors;
    for (const Problem& problem : problems) {
        for (const Slot copy : std::span(problem.zones).subspan(1)) {
            survivors.emplace(copy, problem.zones.front());
        }
    }
    edits::absorbZones(edit, survivors);
}

void applyCopyRemoval(Edit& edit, const Problem& problem) { absorbAllCopies(edit, {problem}); }

const Fix deleteTheCopies{"Keep Only the First", applyCopyRemoval, absorbAllCopies};

void reportCopies(const Checking& checking, std::span<const Slot> group) {
    const Zone& first = checking.level.zones[group[0]];
    const std::string others = group.size() == 2 ? inQuotes(checking.level.zones[group[1]].title())
                                                 : std::to_string(group.size() - 1) + " other zones";
    checking.found.push_back(
        {.kind = &kinds::identical,
         .message = inQuotes(first.title()) + " and " + others + " have the same shape, place, layer, type and fields.",
         .zones = {group.begin(), group.end()},
         .marks = marksAround({&first.shape, 1}),
         .fixes = {&deleteTheCopies}});
}

void findIdenticalZones(const Checking& checking) {
    const Level& level = checking.level;
    using Corners = std::tuple<double, double, double, double>;
    std::vector<std::pair<Corners, Slot>> placed;
    level.zones.forEach([&](Slot slot, const Zone& zone) {
        if (checking.index.isUsable(slot) && !forbidsOverlap(level.settings, zone.layer)) {
            const Box& box = checking.index.bounds(slot);
            placed.push_back({{box.min.x, box.min.y, box.max.x, box.max.y}, slot});
        }
    });
    std::ranges::sort(placed);
    std::vector<Slot> stack; // Zones with the same bounds.
    for (std::size_t i = 0; i < placed.size(); ++i) {
        stack.push_back(placed[i].second);
        if (i + 1 < placed.size() && placed[i + 1].first == placed[i].first) {
            continue;
        }
        for (auto first = stack.begin(); stack.end() - first > 1;) {
            checking.progress.report(i, placed.size());
            const auto last = std::stable_partition(
                first + 1, stack.end(), [&](Slot other) { return areCopies(level.zones[*first], level.zones[other]); });
            if (last - first > 1) {
                reportCopies(checking, {first, last});
            }
            first = last;
        }
        stack.clear();
    }
}

bool mayChangeCopies(const LevelIndex& index, const Change& change) {
    const auto placeOf = [](const Zone& zone) { return boundsOf(zone.shape); };
    const auto countInPlace = [&](const Zone& zone) {
        const Box place = placeOf(zone);
        return std::ranges::count_if(index.zonesNear({place.min, place.min}),
                                     [&](Slot other) { return index.bounds(other) == place; });
    };
    return (change.settings.after && change.settings.before->rules != change.settings.after->rules) ||
           touchesRepeats(change, [](const Zone&, const Zone&) { return true; }, placeOf, countInPlace);
}

} // namespace

extern const Check identicalCheck{
    .topic = Topic::Neighbours, .rank = 5, .ofLevel = findIdenticalZones, .isAffected = mayChangeCopies};

} // namespace zonesmith::checks
