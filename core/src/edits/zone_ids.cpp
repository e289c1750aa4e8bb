#include "zonesmith/edits/zone_ids.h"

#include "zonesmith/level/references.h"

#include <utility>

namespace zonesmith::edits {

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
    return true;
}

} // namespace zonesmith::edits
