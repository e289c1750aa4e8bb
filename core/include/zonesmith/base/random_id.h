#pragma once

#include "zonesmith/base/api.h"

#include <string>

namespace zonesmith {

/// Short and random, so that two designers never make the same one.
[[nodiscard]] ZONESMITH_API std::string randomId();

} // namespace zonesmith
