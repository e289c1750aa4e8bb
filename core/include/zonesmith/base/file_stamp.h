#pragma once

#include <filesystem>
#include <string>

namespace zonesmith {

/// Its size and time, which change when it is written. Empty if there is no such file.
[[nodiscard]] std::string stampOfFile(const std::filesystem::path& file);

} // namespace zonesmith
