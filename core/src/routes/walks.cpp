#include "zonesmith/routes/walks.h"

#include "zonesmith/base/box_tree.h"
#include "zonesmith/geometry/overlap.h"
#include "zonesmith/runtime/step_events.h"

#include <set>
#include <unordered_set>

namespace zonesmith {

std::vector<WalkEvent> eventsOfWalk(const LevelIndex& index, std::span<const Vec2> path, double radius) {
    radius = radius > 0 ? flushTiny(std::min(radius, maxCoordinate)) : 0;
    std::vector<WalkEvent> events;
    std::unordered_set<Slot> inside;
    StepEvents fired;
    for (std::size_t step = 0; step < path.size() && isInRange(path[step]); ++step) {
        const Segment move{flushTiny(path[step == 0 ? 0 : step - 1]), flushTiny(path[step])};
        std::vector<Slot> zones = index.zonesNear(Box::spanning(move.from, move.to).grown(radius));
        std::erase_if(zones, [&](Slot zone) { return !index.isUsable(zone); });
        sortInZoneOrder(index.level(), zones);
        fired.clear();
        for (std::uint32_t rank = 0; rank < zones.size(); ++rank) {
            const Slot zone = zones[rank];
            if (fired.sweep(rank, index.level().zones[zone].shape, move, radius, radius, inside.contains(zone))) {
                inside.insert(zone);
            } else {
                inside.erase(zone);
            }
        }
        for (const StepEvents::Entry& entry : fired.sorted()) {
            events.push_back({entry.kind, zones[entry.zone], step, entry.t});
        }
    }
    return events;
}

std::vector<Slot> unusableZonesAlong(const LevelIndex& index, std::span<const Vec2> path, double radius) {
    std::set<Slot> zones;
    for (std::size_t step = 0; step < path.size(); ++step) {
        const Segment move{path[step == 0 ? 0 : step - 1], path[step]};
        for (const Slot zone : index.zonesNear(Box::spanning(move.from, move.to).grown(radius))) {
            if (!index.isUsable(zone) && Corridor(move, radius).mayMeet(index.bounds(zone))) {
                zones.insert(zone);
            }
        }
    }
    return {zones.begin(), zones.end()};
}

std::vector<ExpectedEvent> expectationOf(const Level& level, std::span<const WalkEvent> events) {
    std::vector<ExpectedEvent> expected;
    expected.reserve(events.size());
    for (const WalkEvent& event : events) {
        expected.push_back({event.kind, level.zones[event.zone].id});
    }
    return expected;
}

} // namespace zonesmith
