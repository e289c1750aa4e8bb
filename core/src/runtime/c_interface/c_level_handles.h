#pragma once

#include "c_handles.h"
#include "zonesmith/runtime/triggers.h"
#include "zonesmith/zonesmith_triggers.h"

#include <array>

struct zs_state {
    std::shared_ptr<zonesmith::GameState> shared;
    std::string saved;
};

struct zs_level {
    zonesmith::Triggers triggers;
    zs_zones zones; ///< A copy of the level's, with the same switches.
    std::vector<zs_level_event> events = {};
    std::array<char, 256> error{};
};

namespace zonesmith::c {

/// Null for a number that no item has.
inline const Zone* itemOf(const zs_level* level, std::uint32_t item) {
    return level && item < level->triggers.level().itemCount() ? &level->triggers.level().item(item) : nullptr;
}

/// As `guarded`, with the message kept in the level.
template <class Result, class Work> Result attempt(zs_level* level, Result failed, Work work) noexcept {
    return level ? guarded<Result>(failed, level->error, work) : failed;
}

} // namespace zonesmith::c
