#pragma once

#include "zonesmith/base/api.h"

#include <filesystem>

namespace zonesmith {

/// Throws FileError if `file` was written by a newer version of Zonesmith. Any other file passes, and so does none.
ZONESMITH_API void refuseNewerFile(const std::filesystem::path& file);

} // namespace zonesmith
