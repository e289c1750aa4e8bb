#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/model/game_file.h"

namespace zonesmith {

// As `readZones` and `readZonesFile`, but with conflicts among the unknown keys.
[[nodiscard]] ZONESMITH_API Level parseZones(std::string_view text, const std::filesystem::path& file);
[[nodiscard]] ZONESMITH_API Level loadZones(const std::filesystem::path& file);

} // namespace zonesmith
