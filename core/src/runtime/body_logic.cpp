#include "zonesmith/runtime/body_logic.h"

#include <algorithm>

namespace zonesmith {

void BodyLogic::enter(std::uint32_t number, const LogicZone& zone, bool isArrival) {
    around_.insert(std::ranges::upper_bound(around_, number, {}, &Around::number),
                   {number, &zone, isArrival && zone.isDoor});
}

void BodyLogic::exit(std::uint32_t number) {
    std::erase_if(around_, [&](const Around& one) { return one.number == number; });
}

void BodyLogic::settle(GameState& state, const Triggered& triggered) {
    for (Around& one : around_) {
        one.isInChain = false;
    }
    for (;;) {
        Around* next = nullptr;
        for (Around& one : around_) {
            const bool isActive = state.isActive(one.zone->logic);
            if (!isActive || one.isHeld || one.isInChain) {
                one.wasActive = isActive;
            } else if (!one.wasActive && !next) {
                next = &one;
            }
        }
        if (!next) {
            return;
        }
        next->wasActive = next->isInChain = true;
        triggered(next->number, state.trigger(next->zone->name, next->zone->logic));
    }
}

void BodyLogic::renumber(const std::function<std::pair<std::uint32_t, const LogicZone*>(std::uint32_t)>& now) {
    for (Around& one : around_) {
        std::tie(one.number, one.zone) = now(one.number);
    }
    std::erase_if(around_, [](const Around& one) { return one.zone == nullptr; });
    std::ranges::sort(around_, {}, &Around::number);
}

} // namespace zonesmith
