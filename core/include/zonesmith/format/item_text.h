#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/model/item_text.h"

namespace zonesmith {

// As `readZoneText` and `readProbeText`, but with conflicts among the unknown keys.
[[nodiscard]] ZONESMITH_API Zone parseZone(std::string_view text, const std::filesystem::path& origin);
[[nodiscard]] ZONESMITH_API Probe parseProbe(std::string_view text, const std::filesystem::path& origin);

} // namespace zonesmith
