#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/base/random_id.h"
#include "zonesmith/model/collection.h"
#include "zonesmith/model/probe.h"
#include "zonesmith/model/settings.h"
#include "zonesmith/model/zone.h"

namespace zonesmith {

/// All that a level file holds. A copy shares its zones with the original.
struct Level {
    Collection<Zone> zones;
    Collection<Probe> probes;
    Settings settings;
};

/// Higher priority first, then file order.
ZONESMITH_API void sortInZoneOrder(const Level& level, std::vector<Slot>& zones);

/// The nearest multiple of `precision` within the coordinate limits, as the double that prints shortest.
[[nodiscard]] ZONESMITH_API double roundTo(double precision, double value);
[[nodiscard]] ZONESMITH_API Vec2 roundTo(double precision, Vec2 point);

} // namespace zonesmith
