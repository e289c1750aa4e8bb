#pragma once

#include "zonesmith/model/level.h"

#include <filesystem>

// A level file or a game file, as a Level. A game file's zones come back by their true outline, in the file's own
// coordinates. Failures throw FileError.

namespace zonesmith {

[[nodiscard]] Level readZones(std::string_view text, const std::filesystem::path& file);
[[nodiscard]] Level readZonesFile(const std::filesystem::path& file);

} // namespace zonesmith
