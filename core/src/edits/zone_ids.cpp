#include "zonesmith/edits/zone_ids.h"

#include "zonesmith/level/references.h"

#include <utility>

namespace zonesmith::edits {
namespace {

void changeIdInSettings(Settings& settings, const std::string& old, const std::string& id) {
    const auto mend = [&](std::string& held) { held = held == old ? id : held; };
    for (Walk& walk : settings.walks) {
        for (ExpectedEvent& event : walk.expected ? std::span(*walk.expected) : std::span<ExpectedEvent>()) {
            mend(event.zone);
        }
    }
    for (LayerRule& rule : settings.rules.layers) {
        mend(rule.mustCover);
    }
    for (Route& route : settings.rules.routes) {
        std::ranges::for_each(route.mustCross, mend);
    }
    for (Dismissal& dismissal : settings.rules.dismissed) {
        std::ranges::for_each(dismissal.zones, mend);
        std::ranges::sort(dismissal.zones);
    }
}

} // namespace

bool changeZoneId(Edit& edit, Slot zone, const std::string& id) {
    const Level& level = edit.level();
    if (id.empty() || level.zones.find(id).value_or(zone) != zone) {
        return false;
    }
    const std::string old = std::exchange(edit.zones.modify(zone).id, id);
    level.probes.forEach([&](Slot slot, const Probe& probe) {
        if (edit.probes.has(slot) &&
            std::ranges::count(probe.inside, old) + std::ranges::count(probe.outside, old) > 0) {
            std::ranges::replace(edit.probes.modify(slot).inside, old, id);
            std::ranges::replace(edit.probes.modify(slot).outside, old, id);
        }
    });
    level.zones.forEach([&](Slot slot, const Zone& other) {
        forEachReference(level.settings, other, [&](const Field& field, const std::string& target) {
            if (target == old && edit.zones.has(slot)) {
                edit.zones.modify(slot).properties.set(field.name, id);
            }
        });
    });
    if (!old.empty()) {
        changeIdInSettings(edit.settings(), old, id);
    }
    return true;
}

} // namespace zonesmith::edits
