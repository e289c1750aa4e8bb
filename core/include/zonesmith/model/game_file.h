#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/model/level.h"

#include <filesystem>

// A level file or a game file, as a Level. A game file's zones come back by their true outline, in the file's own
// coordinates, and its "level" and "pixelsPerUnit" among the settings' unknown keys. Failures throw FileError.

namespace zonesmith {

[[nodiscard]] ZONESMITH_API Level readZones(std::string_view text, const std::filesystem::path& file);
[[nodiscard]] ZONESMITH_API Level readZonesFile(const std::filesystem::path& file);

} // namespace zonesmith
