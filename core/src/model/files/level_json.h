#pragma once

#include "project_link.h"
#include "zonesmith/base/json_reader.h"
#include "zonesmith/model/level.h"

namespace zonesmith {

/// All of a level file after its header.
[[nodiscard]] Level readLevelBody(const JsonDocument& document, ObjectReader& root,
                                  const ListedLevel* listed = nullptr);

} // namespace zonesmith
