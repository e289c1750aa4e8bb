#pragma once

#include "zonesmith/base/api.h"

#include <string>

namespace zonesmith {

/// As UTF-8 with no byte order mark, from UTF-8, UTF-16 or Windows-1252. Line ends stay as they are.
[[nodiscard]] ZONESMITH_API std::string decodeText(std::string bytes);

} // namespace zonesmith
