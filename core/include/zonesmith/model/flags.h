#pragma once

#include "zonesmith/model/level.h"
#include "zonesmith/model/logic.h"

namespace zonesmith {

/// Whether the zone or its type has any key of logic. Far quicker than resolving it.
[[nodiscard]] inline bool hasLogic(const Settings& settings, const Zone& zone) {
    const ZoneType* type = settings.findType(zone.type);
    return !zone.logic.empty() || (type != nullptr && !type->logic.empty());
}

/// Calls `visit(slot, logic)` for each zone that has any.
template <class Visit> void forEachLogic(const Level& level, Visit visit) {
    level.zones.forEach([&](Slot slot, const Zone& zone) {
        if (hasLogic(level.settings, zone)) {
            visit(slot, logicFrom(resolvedLogic(level.settings, zone)));
        }
    });
}

} // namespace zonesmith
