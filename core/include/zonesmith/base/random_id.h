#pragma once

#include <string>

namespace zonesmith {

/// Short and random, so that two designers never make the same one.
[[nodiscard]] std::string randomId();

} // namespace zonesmith
