#include "c_level_handles.h"

#include <stdexcept>

namespace zonesmith::c {
namespace {

std::vector<std::string> textsUpToNull(const char* const* list) {
    std::vector<std::string> texts;
    for (; list && *list; ++list) {
        texts.emplace_back(*list);
    }
    return texts;
}

TriggerBody bodyOfDefinition(const zs_body_def* def) {
    if (!def) {
        return {};
    }
    return {def->radius,
            def->width,
            def->height,
            def->exit_margin,
            {textsUpToNull(def->layers), textsUpToNull(def->tags), textsUpToNull(def->types)},
            def->logic != 0};
}

std::uint32_t numberOfZone(const zs_level& level, const Zone* zone) {
    const std::uint32_t number = zone ? level.triggers.level().findId(zone->id).value_or(ZS_NONE) : ZS_NONE;
    return zoneOf(&level.zones, number) ? number : ZS_NONE;
}

zs_level_event eventForC(const zs_level& level, const TriggerEvent& event) {
    static_assert(static_cast<int>(TriggerEvent::Kind::Winner) == ZS_WINNER);
    return {static_cast<std::int32_t>(event.kind), event.body.value_or(ZS_NONE), numberOfZone(level, event.zone),
            event.zone ? event.zone->id.c_str() : nullptr, event.t};
}

template <class Play> std::size_t keepLevelEvents(zs_level* level, Play play) {
    return attempt(level, std::size_t{0}, [&] {
        const std::span<const TriggerEvent> events = play();
        level->events.clear();
        for (const TriggerEvent& event : events) {
            level->events.push_back(eventForC(*level, event));
        }
        return events.size();
    });
}

} // namespace
} // namespace zonesmith::c

uint32_t zs_body_add(zs_level* level, const zs_body_def* def) {
    return zonesmith::c::attempt<uint32_t>(level, ZS_NONE,
                                           [&] { return level->triggers.add(zonesmith::c::bodyOfDefinition(def)); });
}

int zs_body_on(zs_level* level, uint32_t body, int32_t kind, const char* type, zs_callback callback, void* context) {
    using namespace zonesmith;
    return c::attempt(level, 0, [&] {
        if (!callback || kind < ZS_ENTER || kind > ZS_WINNER || (kind == ZS_WINNER && !type)) {
            throw std::invalid_argument("a callback, a kind of event and, for a winner, a type are needed");
        }
        const auto tell = [=](const TriggerEvent& event) {
            const zs_level_event told = c::eventForC(*level, event);
            callback(context, &told);
        };
        if (kind == ZS_WINNER) {
            level->triggers.onWinner(body, type, tell);
        } else {
            level->triggers.on(body, static_cast<TriggerEvent::Kind>(kind), tell);
        }
        return 1;
    });
}

size_t zs_body_move(zs_level* level, uint32_t body, double x, double y) {
    return zonesmith::c::keepLevelEvents(level, [&] { return level->triggers.move(body, {x, y}); });
}

size_t zs_body_teleport(zs_level* level, uint32_t body, double x, double y) {
    return zonesmith::c::keepLevelEvents(level, [&] { return level->triggers.teleport(body, {x, y}); });
}

size_t zs_body_remove(zs_level* level, uint32_t body) {
    return zonesmith::c::keepLevelEvents(level, [&] { return level->triggers.remove(body); });
}

size_t zs_level_update(zs_level* level, double seconds) {
    return zonesmith::c::keepLevelEvents(level, [&] { return level->triggers.update(seconds); });
}

const zs_level_event* zs_level_events(const zs_level* level) { return level ? level->events.data() : nullptr; }

size_t zs_body_zones(const zs_level* level, uint32_t body, uint32_t* found, size_t capacity) {
    const auto list = [&] {
        const std::span<const uint32_t> zones = level->triggers.zonesOf(body);
        std::ranges::copy(zones.first(std::min(zones.size(), found ? capacity : 0)), found);
        return zones.size();
    };
    return level ? zonesmith::c::guarded<size_t>(0, {}, list) : 0;
}

size_t zs_level_overlap(zs_level* level, double x, double y, const zs_body_def* def, uint32_t* found, size_t capacity) {
    using namespace zonesmith;
    return c::attempt(level, size_t{0}, [&] {
        const TriggerBody body = c::bodyOfDefinition(def);
        return level->zones.set.queryBody({x, y}, bodyShapeOf(body.radius, body.width, body.height),
                                          c::arrayOf(found, capacity), body.only.maskIn(level->zones.set));
    });
}

uint32_t zs_body_winner(const zs_level* level, uint32_t body, const char* type) {
    const auto find = [&] { return zonesmith::c::numberOfZone(*level, level->triggers.winner(body, type)); };
    return level && type ? zonesmith::c::guarded<uint32_t>(ZS_NONE, {}, find) : ZS_NONE;
}

int zs_body_record(zs_level* level, uint32_t body) {
    return zonesmith::c::attempt(level, 0, [&] {
        level->triggers.record(body);
        return 1;
    });
}

const char* zs_body_log(const zs_level* level, uint32_t body) {
    const auto read = [&] { return level->triggers.logOf(body).c_str(); };
    return level ? zonesmith::c::guarded<const char*>(nullptr, {}, read) : nullptr;
}
