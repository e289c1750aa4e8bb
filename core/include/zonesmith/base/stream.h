#pragma once

#include "zonesmith/base/api.h"

#include <filesystem>
#include <iosfwd>
#include <string>

namespace zonesmith {

/// Like `readTextFile`, for a stream that messages call `name`. Throws FileError.
[[nodiscard]] ZONESMITH_API std::string readTextStream(std::istream& stream, const std::filesystem::path& name);

} // namespace zonesmith
