#pragma once

#include "zonesmith/level/change.h"

namespace zonesmith::edits {

/// References and probes follow the zone. Returns false, changing nothing, when `id` is empty or another zone's.
bool changeZoneId(Edit& edit, Slot zone, const std::string& id);

} // namespace zonesmith::edits
