#pragma once

#include "zonesmith/base/value.h"

#include <filesystem>

namespace zonesmith {

/// Reads one JSON value. Throws FileError, naming `origin`, the line and the cause.
[[nodiscard]] Value parseJson(std::string_view text, const std::filesystem::path& origin);

/// On one line.
[[nodiscard]] std::string toJson(const Value& value);

/// The shortest text that reads back as the same double, in any locale.
[[nodiscard]] std::string formatNumber(double value);

} // namespace zonesmith
