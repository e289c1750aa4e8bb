#pragma once

#include "zonesmith/base/api.h"

#include <string_view>
#include <vector>

namespace zonesmith {

/// The line, from 1, on which each item of the top-level array `key` starts. Empty when there is no such array.
[[nodiscard]] ZONESMITH_API std::vector<std::size_t> linesOfItems(std::string_view text, std::string_view key);

} // namespace zonesmith
