#pragma once

#include "zonesmith/model/change.h"

namespace zonesmith::edits {

/// References follow the zone. Returns false, changing nothing, when `id` is empty, or another zone's or a probe's.
bool changeZoneId(Edit& edit, Slot zone, const std::string& id);
/// The same for a probe or marker.
bool changeProbeId(Edit& edit, Slot probe, const std::string& id);

} // namespace zonesmith::edits
