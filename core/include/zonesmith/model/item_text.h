#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/model/level.h"

#include <filesystem>

// One zone or probe as the JSON that a level file holds for it, on one line. Parsing throws FileError, naming `origin`.

namespace zonesmith {

[[nodiscard]] ZONESMITH_API std::string formatZone(const Zone& zone);
[[nodiscard]] ZONESMITH_API Zone readZoneText(std::string_view text, const std::filesystem::path& origin);

[[nodiscard]] ZONESMITH_API std::string formatProbe(const Probe& probe);
[[nodiscard]] ZONESMITH_API Probe readProbeText(std::string_view text, const std::filesystem::path& origin);

} // namespace zonesmith
