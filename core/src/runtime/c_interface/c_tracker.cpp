#include "c_handles.h"
#include "zonesmith/runtime/tracker.h"

#include <array>
#include <stdexcept>

struct zs_tracker {
    zonesmith::Tracker bodies;
    std::vector<zs_event> events;
    std::array<char, 128> error{};
};

namespace zonesmith::c {
namespace {

template <class Fire> std::size_t keepEvents(zs_tracker* tracker, Fire fire) {
    if (tracker == nullptr) {
        return 0;
    }
    tracker->events.clear();
    return guarded<std::size_t>(0, tracker->error, [&] {
        for (const Event& event : fire()) {
            tracker->events.push_back(
                {event.body, event.zone, event.kind == EventKind::Enter ? ZS_ENTER : ZS_EXIT, event.t});
        }
        return tracker->events.size();
    });
}

} // namespace
} // namespace zonesmith::c

zs_tracker* zs_tracker_new(const zs_zones* zones) {
    const auto make = [&] { return new zs_tracker{zonesmith::Tracker(zones->set)}; };
    return zones ? zonesmith::c::guarded<zs_tracker*>(nullptr, {}, make) : nullptr;
}

void zs_tracker_free(zs_tracker* tracker) { delete tracker; }

uint32_t zs_tracker_add(zs_tracker* tracker, double radius, double exit_margin, const zs_mask* mask) {
    const auto add = [&] { return tracker->bodies.add({radius, exit_margin, zonesmith::c::maskOf(mask)}); };
    return tracker ? zonesmith::c::guarded<uint32_t>(ZS_NONE, tracker->error, add) : ZS_NONE;
}

size_t zs_tracker_move(zs_tracker* tracker, uint32_t body, double x, double y) {
    return zonesmith::c::keepEvents(tracker, [&] { return tracker->bodies.move(body, {x, y}); });
}

size_t zs_tracker_move_all(zs_tracker* tracker, const uint32_t* bodies, const double* xy, size_t count) {
    using namespace zonesmith;
    return c::keepEvents(tracker,
                         [&] { return tracker->bodies.moveAll(c::arrayOf(bodies, count), c::pointsOf(xy, count)); });
}

size_t zs_tracker_teleport(zs_tracker* tracker, uint32_t body, double x, double y) {
    return zonesmith::c::keepEvents(tracker, [&] { return tracker->bodies.teleport(body, {x, y}); });
}

size_t zs_tracker_remove(zs_tracker* tracker, uint32_t body) {
    return zonesmith::c::keepEvents(tracker, [&] { return tracker->bodies.remove(body); });
}

size_t zs_tracker_refresh(zs_tracker* tracker) {
    return zonesmith::c::keepEvents(tracker, [&] { return tracker->bodies.refresh(); });
}

const zs_event* zs_tracker_events(const zs_tracker* tracker) { return tracker ? tracker->events.data() : nullptr; }

const char* zs_tracker_error(const zs_tracker* tracker) {
    return tracker ? tracker->error.data() : "there is no tracker";
}

size_t zs_tracker_zones(const zs_tracker* tracker, uint32_t body, uint32_t* found, size_t capacity) {
    const auto list = [&] { return tracker->bodies.zonesOf(body, zonesmith::c::arrayOf(found, capacity)); };
    return tracker ? zonesmith::c::guarded<size_t>(0, {}, list) : 0;
}
