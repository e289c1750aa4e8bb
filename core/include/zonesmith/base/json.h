#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/base/value.h"

#include <filesystem>

namespace zonesmith {

/// Reads one JSON value. Throws FileError, naming `origin`, the line and the cause.
/// A whole number past 64 bits becomes the nearest double, or past the range of doubles, its digits as text.
[[nodiscard]] ZONESMITH_API Value parseJson(std::string_view text, const std::filesystem::path& origin);

/// On one line.
[[nodiscard]] ZONESMITH_API std::string toJson(const Value& value);

/// The shortest text that reads back as the same double, in any locale.
[[nodiscard]] ZONESMITH_API std::string formatNumber(double value);

} // namespace zonesmith
