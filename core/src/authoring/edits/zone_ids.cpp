#include "zonesmith/authoring/edits/zone_ids.h"

#include "zonesmith/authoring/edits/references.h"
#include "zonesmith/model/items.h"

namespace zonesmith::edits {
namespace {

template <class Item> bool changeIdOf(Edit& edit, Slot slot, const std::string& id) {
    const ItemRef own{isProbeType<Item>, slot};
    const std::string old = collectionOf<Item>(edit)[slot].id;
    bool isTaken = false;
    bool isFirst = true; // Of those with one id, references lead to the first.
    const auto compare = [&](Slot place, const auto& other) {
        isTaken = isTaken || (refTo(place, other) != own && other.id == id);
        isFirst = isFirst && (refTo(place, other) >= own || other.id != old);
    };
    edit.zones.forEach(compare);
    edit.probes.forEach(compare);
    if (id.empty() || isTaken) {
        return false;
    }
    collectionOf<Item>(edit).modify(slot).id = id;
    if (isFirst) {
        followIds(edit, {{old, id}});
    }
    return true;
}

} // namespace

bool changeZoneId(Edit& edit, Slot zone, const std::string& id) { return changeIdOf<Zone>(edit, zone, id); }

bool changeProbeId(Edit& edit, Slot probe, const std::string& id) { return changeIdOf<Probe>(edit, probe, id); }

} // namespace zonesmith::edits
