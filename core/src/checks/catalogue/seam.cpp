#include "../check.h"
#include "../loose_seam.h"
#include "../overlap.h"
#include "../wording.h"
#include "zonesmith/authoring/edits/origin.h"

namespace zonesmith::checks {

const ProblemKind kinds::gap{.code = "gap", .title = "Gap between neighbours"};
const ProblemKind kinds::sliverOverlap{.code = "sliver-overlap", .title = "Sliver of overlap"};

namespace {

const Fix weldTheSeam{"Weld the Seam", applyWeld};

/// A map's layer holds all sorts, and an enemy near a sign is no seam. What was drawn here on one layer is meant to
/// meet.
bool areMeantToAdjoin(const Settings& settings, const Zone& a, const Zone& b) {
    const auto tilesLayer = [&](const LayerRule& rule) {
        return rule.layer == a.layer && (rule.mustNotOverlap || rule.asksForCover());
    };
    return !isImported(a) || !isImported(b) || a.type == b.type ||
           std::ranges::any_of(settings.rules.layers, tilesLayer);
}

void checkSeam(const Checking& checking, Slot a, Slot b) {
    if (!areMeantToAdjoin(checking.level.settings, checking.level.zones[a], checking.level.zones[b])) {
        return;
    }
    const std::optional<LooseSeam> loose = looseSeamBetween(checking.index, a, b);
    if (!loose) {
        return;
    }
    const Level& level = checking.level;
    const std::string both = inQuotes(level.zones[a].title()) + " and " + inQuotes(level.zones[b].title());
    const std::string width = inPixels(loose->width);
    checking.found.push_back({.kind = loose->isGap ? &kinds::gap : &kinds::sliverOverlap,
                              .message = loose->isGap ? both + " nearly meet, but leave a gap of " + width + "."
                                                      : both + " overlap by a sliver of " + width + ".",
                              .zones = {a, b},
                              .marks = marksAround(loose->places),
                              .fixes = {&weldTheSeam}});
}

} // namespace

extern const Check seamCheck{
    .topic = Topic::Neighbours, .rank = 1, .ofPair = checkSeam, .reads = differIn<&Rules::layers>};

} // namespace zonesmith::checks
