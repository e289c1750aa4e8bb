#pragma once

#include "zonesmith/model/game_file.h"

namespace zonesmith {

// As `readZones` and `readZonesFile`, but with conflicts among the unknown keys.
[[nodiscard]] Level parseZones(std::string_view text, const std::filesystem::path& file);
[[nodiscard]] Level loadZones(const std::filesystem::path& file);

} // namespace zonesmith
