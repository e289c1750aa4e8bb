#include "c_level_handles.h"
#include "zonesmith/base/text.h"
#include "zonesmith/model/game_file.h"

namespace zonesmith::c {
namespace {

Level levelOfBytes(const void* bytes, std::size_t size) {
    return readZones(decodeText(bytes ? std::string(static_cast<const char*>(bytes), size) : std::string()), "memory");
}

zs_zones zonesOfLevel(const LevelContents& level) {
    zs_zones zones{level.zones(), {}};
    for (const std::string& warning : level.warnings()) {
        zones.warnings += warning + '\n';
    }
    return zones;
}

} // namespace
} // namespace zonesmith::c

zs_state* zs_state_new(const char* saved, char* error, size_t error_size) {
    using namespace zonesmith;
    return c::guarded<zs_state*>(nullptr, c::arrayOf(error, error_size), [&] {
        return new zs_state{std::make_shared<GameState>(saved ? GameState::load(saved) : GameState()), {}};
    });
}

void zs_state_free(zs_state* state) { delete state; }

const char* zs_state_save(zs_state* state) {
    const auto save = [&] { return (state->saved = state->shared->save()).c_str(); };
    return state ? zonesmith::c::guarded<const char*>(nullptr, {}, save) : nullptr;
}

int zs_state_has(const zs_state* state, const char* flag) { return state && flag && state->shared->has(flag); }

int zs_state_set(zs_state* state, const char* flag, int on) {
    const auto set = [&] {
        state->shared->set(flag, on != 0);
        return true;
    };
    return state && flag && zonesmith::c::guarded(false, {}, set);
}

zs_level* zs_level_load(const void* bytes, size_t size, zs_state* state, const char* name, char* error,
                        size_t error_size) {
    using namespace zonesmith;
    return c::guarded<zs_level*>(nullptr, c::arrayOf(error, error_size), [&] {
        Triggers triggers(c::levelOfBytes(bytes, size), state ? state->shared : nullptr, name ? name : "");
        zs_zones zones = c::zonesOfLevel(triggers.level());
        return new zs_level{std::move(triggers), std::move(zones)};
    });
}

int zs_level_reload(zs_level* level, const void* bytes, size_t size) {
    return zonesmith::c::attempt(level, 0, [&] {
        level->triggers.reload(zonesmith::c::levelOfBytes(bytes, size));
        level->zones = zonesmith::c::zonesOfLevel(level->triggers.level());
        return 1;
    });
}

void zs_level_free(zs_level* level) { delete level; }

const char* zs_level_error(const zs_level* level) { return level ? level->error.data() : "there is no level"; }

const zs_zones* zs_level_zones(const zs_level* level) { return level ? &level->zones : nullptr; }

int zs_level_set_enabled(zs_level* level, uint32_t zone, int enabled) {
    return zonesmith::c::attempt(level, 0, [&] {
        level->triggers.level().zones().setEnabled(zone, enabled != 0);
        level->zones.set.setEnabled(zone, enabled != 0);
        return 1;
    });
}

int zs_level_is_active(const zs_level* level, uint32_t zone) { return level && level->triggers.isActive(zone); }
