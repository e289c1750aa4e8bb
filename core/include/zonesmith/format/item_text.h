#pragma once

#include "zonesmith/model/item_text.h"

namespace zonesmith {

// As `readZoneText` and `readProbeText`, but with conflicts among the unknown keys.
[[nodiscard]] Zone parseZone(std::string_view text, const std::filesystem::path& origin);
[[nodiscard]] Probe parseProbe(std::string_view text, const std::filesystem::path& origin);

} // namespace zonesmith
