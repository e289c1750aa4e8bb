#pragma once

#include "zonesmith/runtime/game_state.h"

#include <cstdint>
#include <functional>
#include <vector>

namespace zonesmith {

/// What firing needs to know of a zone.
struct LogicZone {
    GameState::ZoneName name;
    Logic logic;
    bool isDoor = false;
};

/// Tells what one body fires, from the zones that it enters and leaves. They are numbered in zone order.
class ZONESMITH_API BodyLogic {
public:
    /// Hears of each zone that is triggered, and whether it fires now.
    using Triggered = std::function<void(std::uint32_t number, bool fires)>;

    /// `zone` must last until the body leaves it. Call `settle` next.
    void enter(std::uint32_t number, const LogicZone& zone, bool isArrival);
    void exit(std::uint32_t number);
    /// Triggers the zones around the body that have become active, each at most once.
    void settle(GameState& state, const Triggered& triggered);
    /// After a reload. `now` gives a zone's new number and self, or null for one that is gone.
    void renumber(const std::function<std::pair<std::uint32_t, const LogicZone*>(std::uint32_t)>& now);

private:
    struct Around {
        std::uint32_t number = 0;
        const LogicZone* zone = nullptr;
        bool isHeld = false; ///< A door that the body arrived in.
        bool wasActive = false;
        bool isInChain = false;
    };

    std::vector<Around> around_;
};

} // namespace zonesmith
