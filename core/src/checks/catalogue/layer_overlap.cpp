#include "../check.h"
#include "../loose_seam.h"
#include "../not_checked.h"
#include "../overlap.h"
#include "../wording.h"

namespace zonesmith::checks {

const ProblemKind kinds::layerOverlap{
    .code = "layer-overlap", .title = "Overlap on a layer that forbids it", .severity = Severity::Error};

namespace {

void checkLayerOverlap(const Checking& checking, Slot a, Slot b) {
    const Settings& settings = checking.level.settings;
    const Zone& first = checking.level.zones[a];
    const Zone& second = checking.level.zones[b];
    if (!forbidsOverlap(settings, first.layer)) {
        return;
    }
    const std::vector<Shape> overlap = faultyOverlapOf(checking.index, a, b);
    if (!overlap.empty()) {
        checking.found.push_back({.kind = &kinds::layerOverlap,
                                  .message = inQuotes(first.title()) + " and " + inQuotes(second.title()) +
                                             " overlap, which " + layerInWords(first.layer) + " forbids.",
                                  .zones = {a, b},
                                  .marks = marksAround(overlap)});
    }
}

/// A zone with a shape error is in no pair, so neither this check nor `priority-tie` sees it.
void reportUnpairedZone(const Checking& checking, Slot zone) {
    const Settings& settings = checking.level.settings;
    const std::string& layer = checking.level.zones[zone].layer;
    if (!checking.index.isUsable(zone) && (forbidsOverlap(settings, layer) || forbidsTies(settings, layer))) {
        checking.found.push_back(notCheckedForShapes(checking.level, "Overlaps on " + layerInWords(layer), {zone}));
    }
}

} // namespace

extern const Check layerOverlapCheck{.topic = Topic::Neighbours,
                                     .rank = 2,
                                     .ofZone = reportUnpairedZone,
                                     .ofPair = checkLayerOverlap,
                                     .reads = differIn<&Rules::layers>};

} // namespace zonesmith::checks
