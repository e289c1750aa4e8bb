#include "plan.h"

#include "zonesmith/authoring/edits/free_names.h"
#include "zonesmith/authoring/edits/origin.h"
#include "zonesmith/authoring/edits/removal.h"
#include "zonesmith/authoring/shaping/operands.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/geometry/convexity.h"

namespace zonesmith::shaping {

void Plan::replace(Slot zone, std::vector<Shape> pieces) {
    if (pieces.empty()) {
        throw Refused{Refusal::NothingLeft, zone};
    }
    replaced.emplace_back(zone, std::move(pieces));
}

Outcome carryOut(Edit& edit, Refusal whenIdle, const std::function<void(Plan&)>& planning) {
    Plan plan;
    try {
        planning(plan);
    } catch (const Refused& refused) {
        return {refused.refusal, refused.culprit};
    } catch (const geos::Error&) {
        return {Refusal::Failed};
    }
    stopIfCancelled();
    if (plan.replaced.empty()) {
        return {whenIdle};
    }
    const bool divides = std::ranges::any_of(plan.replaced, [](const auto& one) { return one.second.size() > 1; });
    const ZoneNames inLevel = divides ? ZoneNames(edit.level()) : ZoneNames(Level());
    edits::FreeNames names(inLevel);
    Outcome outcome;
    for (auto& [slot, pieces] : plan.replaced) {
        Zone& zone = edit.zones.modify(slot);
        zone.shape = {};
        for (Shape& piece : std::span(pieces).subspan(1)) {
            Zone copy = zone;
            copy.id.clear();
            // The pieces of a map's object go on following its name.
            copy.name = isImported(zone) ? zone.name : names.take(zone.name);
            copy.shape = std::move(piece);
            outcome.zones.push_back(edit.zones.add(std::move(copy)));
        }
        zone.shape = std::move(pieces.front());
        outcome.zones.push_back(slot);
    }
    std::ranges::sort(outcome.zones);
    outcome.leftovers =
        plan.absorbed.empty() ? edits::removeItems(edit, plan.removed, {}) : edits::absorbZones(edit, plan.absorbed);
    return outcome;
}

const Shape& usableShape(const Edit& edit, Slot zone) {
    const Shape& shape = edit.zones[zone].shape;
    if (!judgeShape(shape).isUsable()) {
        throw Refused{Refusal::FaultyZone, zone};
    }
    return shape;
}

Shape usablePolygon(const Edit& edit, Slot zone) {
    Shape polygon = polygonOf(usableShape(edit, zone), precisionOf(edit));
    if (polygon.outline.size() < 3) {
        throw Refused{Refusal::Failed, zone};
    }
    return polygon;
}

} // namespace zonesmith::shaping
