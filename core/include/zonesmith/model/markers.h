#pragma once

#include "zonesmith/model/probe.h"
#include "zonesmith/model/zone.h"

// Code that reads or changes what zones and markers share can take a probe as a zone that is only a point.

namespace zonesmith {

[[nodiscard]] Zone asZone(const Probe& probe);
/// Leaves its expectation, whether it is a marker, its unknown keys and its conflicts.
void takeFromZone(Probe& probe, Zone zone);

} // namespace zonesmith
