#pragma once

#include "zonesmith/level/collection.h"
#include "zonesmith/level/probe.h"
#include "zonesmith/level/settings.h"
#include "zonesmith/level/zone.h"

namespace zonesmith {

/// All that a level file holds. A copy shares its zones with the original.
struct Level {
    Collection<Zone> zones;
    Collection<Probe> probes;
    Settings settings;
};

/// Higher priority first, then file order.
void sortInZoneOrder(const Level& level, std::vector<Slot>& zones);

/// The nearest multiple of `precision` within the coordinate limits, as the double that prints shortest.
[[nodiscard]] double roundTo(double precision, double value);
[[nodiscard]] Vec2 roundTo(double precision, Vec2 point);

/// Short and random, so that two designers never make the same one.
[[nodiscard]] std::string randomId();

} // namespace zonesmith
