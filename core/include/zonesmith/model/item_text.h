#pragma once

#include "zonesmith/model/level.h"

#include <filesystem>

// One zone or probe as the JSON that a level file holds for it, on one line. Parsing throws FileError, naming `origin`.

namespace zonesmith {

[[nodiscard]] std::string formatZone(const Zone& zone);
[[nodiscard]] Zone readZoneText(std::string_view text, const std::filesystem::path& origin);

[[nodiscard]] std::string formatProbe(const Probe& probe);
[[nodiscard]] Probe readProbeText(std::string_view text, const std::filesystem::path& origin);

} // namespace zonesmith
