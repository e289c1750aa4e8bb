#include "zonesmith/authoring/edits/probe_edits.h"

namespace zonesmith::edits {
namespace {

/// In level pixels: about a character's width.
constexpr double probeNeighbourhood = 32;
/// So that a probe in a crowded place keeps an expectation that can be read.
constexpr std::size_t maxExpectedOutside = 8;

/// The usable zones whose outline is within `reach` and whose id is not in `holding`, nearest first.
std::vector<Slot> zonesMissing(const LevelIndex& index, Vec2 at, double reach,
                               const std::vector<std::string>& holding) {
    std::vector<std::pair<double, Slot>> found;
    for (const Slot slot : index.zonesNear(Box::around(at, reach))) {
        const Zone& zone = index.level().zones[slot];
        if (index.isUsable(slot) && std::ranges::find(holding, zone.id) == holding.end()) {
            if (const double away = distanceToOutline(zone.shape, at); away <= reach) {
                found.emplace_back(away, slot);
            }
        }
    }
    std::ranges::sort(found);
    std::vector<Slot> nearestFirst(found.size());
    std::ranges::transform(found, nearestFirst.begin(), &std::pair<double, Slot>::second);
    return nearestFirst;
}

} // namespace

void expectCurrentAnswer(Edit& edit, const LevelIndex& index, Slot probe) {
    clearExpectation(edit, probe);
    Probe& sample = edit.probes.modify(probe);
    for (const Hit& hit : index.hitsAt(sample.at)) {
        sample.inside.push_back(index.level().zones[hit.zone].id);
    }

    std::vector<Slot> missing = zonesMissing(index, sample.at, probeNeighbourhood, sample.inside);
    std::size_t limit = maxExpectedOutside;
    for (double reach = probeNeighbourhood; missing.empty() && sample.inside.empty() && reach < 4 * maxCoordinate;) {
        reach *= 2;
        missing = zonesMissing(index, sample.at, reach, sample.inside);
        limit = 1;
    }
    missing.resize(std::min(missing.size(), limit));
    sortInZoneOrder(index.level(), missing);
    for (const Slot slot : missing) {
        sample.outside.push_back(index.level().zones[slot].id);
    }
}

void clearExpectation(Edit& edit, Slot probe) {
    Probe& sample = edit.probes.modify(probe);
    sample.inside.clear();
    sample.outside.clear();
}

void makeMarker(Edit& edit, Slot probe, const std::string& layer) {
    if (!edit.probes[probe].isMarker) {
        Probe& marker = edit.probes.modify(probe);
        marker.isMarker = true;
        marker.layer = marker.layer.empty() ? layer : marker.layer;
    }
}

void makePlainProbe(Edit& edit, Slot probe) {
    if (edit.probes[probe].isMarker) {
        Probe& plain = edit.probes.modify(probe);
        plain.isMarker = false;
        plain.type.clear();
        plain.layer.clear();
        plain.tags.clear();
        plain.properties = {};
        plain.kinds = {};
    }
}

} // namespace zonesmith::edits
