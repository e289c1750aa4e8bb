// What was drawn here follows the map under it.

#include "importer.h"
#include "zonesmith/format/json.h"
#include "zonesmith/import/origin.h"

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

    std::set<std::pair<double, double>> moves;
    bool isTorn = false;
    const auto shiftAt = [&](Vec2 place) {
        const std::optional<Vec2> shift = shifts.from(place);
        isTorn = isTorn || !shift;
        if (shift.value_or(Vec2{}) != Vec2{}) {
            moves.emplace(shift->x, shift->y);
        }
        return shift.value_or(Vec2{});
    };
    const auto carryItem = [&](Slot slot, bool isProbe) {
        if (!placedByMap.contains({isProbe, slot})) {
            Zone zone = itemAt(slot, isProbe);
            carry(zone, isProbe, shiftAt(boundsOf(zone.shape).center()));
            store(slot, isProbe, std::move(zone));
        }
    };
    const auto carryPoint = [&](Vec2& point) { point = moved(point, shiftAt(point)); };
    if (shifts.any()) {
        edit_->level().zones.forEach([&](Slot slot, const Zone&) { carryItem(slot, false); });
        edit_->level().probes.forEach([&](Slot slot, const Probe&) { carryItem(slot, true); });
        Settings& settings = edit_->settings();
        for (Walk& walk : settings.walks) {
            std::ranges::for_each(walk.path, carryPoint);
        }
        for (Route& route : settings.rules.routes) {
            carryPoint(route.start);
            carryPoint(route.goal);
        }
        if (settings.backdrop) {
            carryPoint(settings.backdrop->position);
        }
    }

    if (moves.size() == 1) {
        summary_.changes.push_back("The map has moved by (" + formatNumber(moves.begin()->first) + ", " +
                                   formatNumber(moves.begin()->second) + "), and what was drawn on it follows.");
    } else if (!moves.empty()) {
        summary_.changes.emplace_back("Levels of the map have moved, and what was drawn on each follows it.");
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
