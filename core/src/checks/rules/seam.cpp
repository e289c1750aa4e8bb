#include "../loose_seam.h"
#include "../overlap.h"
#include "../rule.h"
#include "../wording.h"

namespace zonesmith::checks {
namespace {

void checkSeam(const Checking& checking, Slot a, Slot b) {
    const std::optional<LooseSeam> loose = looseSeamBetween(checking.index, a, b);
    if (!loose) {
        return;
    }
    const Level& level = checking.level;
    const std::string both = inQuotes(level.zones[a].label()) + " and " + inQuotes(level.zones[b].label());
    const std::string width = inPixels(loose->width);
    checking.found.push_back({.code = loose->isGap ? "gap" : "sliver-overlap",
                              .message = loose->isGap ? both + " nearly meet, but leave a gap of " + width + "."
                                                      : both + " overlap by a sliver of " + width + ".",
                              .zones = {a, b},
                              .marks = marksAround(loose->places),
                              .fixes = {&weldTheSeam}});
}

} // namespace

extern const Rule seamOfNeighbours{.ofPair = checkSeam};

} // namespace zonesmith::checks
