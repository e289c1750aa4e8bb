#pragma once

#include "zonesmith/authoring/points/point_list.h"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace zonesmith::cli {

/// Makes the standard streams carry UTF-8, with line ends left alone, on every system.
void prepareStreams();

/// With control characters escaped, so that a name can neither break a line nor steer the terminal.
[[nodiscard]] std::string printable(std::string_view text);

/// "1 zone", "2 zones".
[[nodiscard]] std::string counted(std::size_t count, std::string_view noun);

/// From the working folder, if it is in or below that.
[[nodiscard]] std::string shownPath(const std::filesystem::path& file);

/// One line on standard error.
void report(std::string_view message);

/// The points in a file, or on standard input for "-". Warns of how they were read. Throws FileError.
[[nodiscard]] PointTable readPoints(const std::string& argument, const LogOptions& options);

/// Throws FileError if any output was lost, as on a full disk.
void finishOutput();

} // namespace zonesmith::cli
