#include "zonesmith/authoring/edits/door_places.h"

namespace zonesmith::edits {

void followNames(Edit& edit) {
    const Level& level = edit.level();
    const Places before(level);
    const Places after(edit);
    level.zones.forEach([&](Slot slot, const Zone& zone) {
        if (!zone.door || !staysInLevel(*zone.door, level.settings) || !edit.zones.has(slot) ||
            edit.zones[slot].door.value_or(Door()).place != zone.door->place) {
            return;
        }
        const std::optional<ItemRef> place = before.find(zone.door->place);
        if (!place || after.find(zone.door->place) == place) {
            return;
        }
        const auto follow = [&](const auto& items) {
            if (items.has(place->slot)) {
                const auto& item = items[place->slot];
                edit.zones.modify(slot).door->place = after.find(item.name) == place ? item.name : item.id;
            }
        };
        place->isMarker ? follow(edit.probes) : follow(edit.zones);
    });
}

} // namespace zonesmith::edits
