// What was drawn here follows the map under it.

#include "importer.h"
#include "zonesmith/authoring/edits/origin.h"
#include "zonesmith/base/json.h"

namespace zonesmith::syncing {

void Importer::carryOwnWork() {
    const Shifts& shifts = pairing_.shifts;
    std::set<std::pair<bool, Slot>> placedByMap;
    for (const Holding& holding : shifts.any() ? std::span(pairing_.sides.holdings) : std::span<Holding>()) {
        for (const Slot slot : holding.pieces) {
            if (!holding.isStray ||
                (holding.offer != nobody && isChosen_[pairing_.sides.offers[holding.offer].layer])) {
                placedByMap.emplace(holding.isProbe, slot);
            }
        }
    }

    bool isTorn = false;
    const auto shiftAt = [&](Vec2 place) {
        const std::optional<Vec2> shift = shifts.from(place);
        isTorn = isTorn || !shift;
        return shift.value_or(Vec2{});
    };
    const auto carryItem = [&](Slot slot, bool isProbe) {
        if (!placedByMap.contains({isProbe, slot})) {
            Zone zone = itemAt(slot, isProbe);
            carry(zone, isProbe, shiftAt(boundsOf(zone.shape).center()));
            store(slot, isProbe, std::move(zone));
        }
    };
    if (shifts.any()) {
        edit_->level().zones.forEach([&](Slot slot, const Zone&) { carryItem(slot, false); });
        edit_->level().probes.forEach([&](Slot slot, const Probe&) { carryItem(slot, true); });
        edits::carry(edit_->settings(), shiftAt);
        edits::carryArrivals(*edit_, shiftAt);
        summary_.hasMoved = true;
        const Vec2 by = shifts.to({});
        summary_.changes.push_back(map_->frames.size() > 1
                                       ? "Levels of the map have moved, and what was drawn on each follows it."
                                       : "The map has moved by (" + formatNumber(by.x) + ", " + formatNumber(by.y) +
                                             "), and what was drawn on it follows.");
    }
    if (isTorn) {
        summary_.notes.emplace_back(
            "Levels that lay over one another have moved apart. What was drawn on both stays, for you to place.");
    }
    if (shifts.isInDoubt()) {
        summary_.changes.emplace_back("The map has another size.");
        summary_.notes.emplace_back("Nothing shows whether the map's content moved as it was resized. What was drawn "
                                    "on it stays where it is, for you to check.");
    }
}

} // namespace zonesmith::syncing
