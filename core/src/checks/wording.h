#pragma once

#include <string>

namespace zonesmith::checks {

[[nodiscard]] inline std::string inQuotes(const std::string& label) { return '"' + label + '"'; }

} // namespace zonesmith::checks
