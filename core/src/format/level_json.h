#pragma once

#include "json_reader.h"
#include "zonesmith/level/level.h"

namespace zonesmith {

/// All of a level file after its header.
[[nodiscard]] Level readLevelBody(const JsonDocument& document, ObjectReader& root);

} // namespace zonesmith
