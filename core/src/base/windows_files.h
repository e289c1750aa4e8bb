#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

// What only Windows needs, and only Windows has.

namespace zonesmith::windows {

/// MinGW's `last_write_time` gives whole seconds.
[[nodiscard]] std::optional<std::int64_t> writeTimeOf(const std::filesystem::path& file);

/// Waits a little for a program that has either file open, as virus scanners do. If it stays, the error is
/// `device_or_resource_busy`.
[[nodiscard]] std::error_code replace(const std::filesystem::path& target, const std::filesystem::path& with);

} // namespace zonesmith::windows
