#include "zonesmith/routes/walks.h"

#include "zonesmith/base/box_tree.h"
#include "zonesmith/geometry/overlap.h"
#include "zonesmith/runtime/step_events.h"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace zonesmith {

Segment sweptBy(std::size_t step, std::span<const Vec2> path, std::span<const std::size_t> teleports) {
    return {path[step == 0 || std::ranges::binary_search(teleports, step) ? step : step - 1], path[step]};
}

std::vector<WalkEvent> eventsOfWalk(const LevelIndex& index, std::span<const Vec2> path, double radius,
                                    std::span<const std::size_t> teleports) {
    return eventsOfWalk(index, path, BodyShape{{}, radius}, teleports);
}

std::vector<WalkEvent> eventsOfWalk(const LevelIndex& index, std::span<const Vec2> path, const BodyShape& body,
                                    std::span<const std::size_t> teleports) {
    const auto limited = [](double size) { return size > 0 ? flushTiny(std::min(size, maxCoordinate)) : 0; };
    const BodyShape mover{{limited(body.half.x), limited(body.half.y)}, limited(body.radius)};
    std::vector<WalkEvent> events;
    std::unordered_set<Slot> inside;
    StepEvents fired;
    StepEvents unheard;
    NearShape room;
    for (std::size_t step = 0; step < path.size() && isInRange(path[step]); ++step) {
        const bool isTeleport = std::ranges::binary_search(teleports, step);
        const Segment swept = sweptBy(step, path, teleports);
        const Segment move{flushTiny(swept.from), flushTiny(swept.to)};
        std::vector<Slot> zones = index.zonesNear(boundsOfSweep(move, mover));
        std::erase_if(zones, [&](Slot zone) { return !index.isUsable(zone) || (isTeleport && inside.contains(zone)); });
        if (isTeleport) {
            zones.insert(zones.end(), inside.begin(), inside.end());
            std::ranges::sort(zones);
        }
        sortInZoneOrder(index.level(), zones);
        fired.clear();
        unheard.clear();
        for (std::uint32_t rank = 0; rank < zones.size(); ++rank) {
            const Slot zone = zones[rank];
            const Shape& shape = index.shapeNear(zone, move, mover.outerRadius(), room);
            const bool wasInside = inside.contains(zone);
            // A teleport fires only the difference between its two places.
            const bool isInside = isTeleport ? unheard.sweepBody(rank, shape, move, mover, mover, false)
                                             : fired.sweepBody(rank, shape, move, mover, mover, wasInside);
            if (isTeleport && isInside != wasInside) {
                fired.add(isInside ? EventKind::Enter : EventKind::Exit, rank);
            }
            if (isInside) {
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

std::vector<WalkEvent> eventsOfWalk(const LevelIndex& index, const Walk& walk) {
    return eventsOfWalk(index, walk.path, bodyOf(walk), walk.teleports);
}

Vec2 placeOfEvent(const WalkEvent& event, std::span<const Vec2> path, std::span<const std::size_t> teleports) {
    if (event.kind == EventKind::Exit && std::ranges::binary_search(teleports, event.step)) {
        return path[event.step - 1];
    }
    const Segment move = sweptBy(event.step, path, teleports);
    return move.from + (move.to - move.from) * event.t;
}

std::vector<Slot> unusableZonesAlong(const LevelIndex& index, const Walk& walk) {
    std::set<Slot> zones;
    for (std::size_t step = 0; step < walk.path.size(); ++step) {
        const Segment move = sweptBy(step, walk.path, walk.teleports);
        for (const Slot zone : index.zonesNear(boundsOfSweep(move, bodyOf(walk)))) {
            if (!index.isUsable(zone) && Corridor(move, bodyOf(walk).outerRadius()).mayMeet(index.bounds(zone))) {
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
