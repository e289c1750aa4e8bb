#include "zonesmith/authoring/edits/zone_ids.h"

#include "zonesmith/authoring/edits/references.h"

namespace zonesmith::edits {

bool changeZoneId(Edit& edit, Slot zone, const std::string& id) {
    const std::string old = edit.zones[zone].id;
    bool isTaken = false;
    bool isFirst = true; // Of zones with one id, references lead to the first.
    edit.zones.forEach([&](Slot slot, const Zone& other) {
        isTaken = isTaken || (slot != zone && other.id == id);
        isFirst = isFirst && (slot >= zone || other.id != old);
    });
    edit.probes.forEach([&](Slot, const Probe& probe) { isTaken = isTaken || probe.id == id; });
    if (id.empty() || isTaken) {
        return false;
    }
    edit.zones.modify(zone).id = id;
    if (isFirst) {
        followIds(edit, {{old, id}});
    }
    return true;
}

} // namespace zonesmith::edits
