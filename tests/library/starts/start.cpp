#include <zonesmith/game.h>

#include <iostream>

int main() {
    // doc-begin
    const zonesmith::ZoneSet zones = zonesmith::loadZoneSet("town.json");
    for (const std::uint32_t zone : zones.query({50, 50})) {
        std::cout << "in " << zones[zone].name << '\n';
    }
    zonesmith::Tracker tracker(zones);
    const zonesmith::BodyId player = tracker.add({.radius = 8});
    for (const double x : {0, 50, 100}) { // One move a tick.
        for (const zonesmith::Event& event : tracker.move(player, {x, 50})) {
            std::cout << nameOf(event.kind) << ' ' << zones[event.zone].name << '\n';
        }
    }
    // doc-end
}
