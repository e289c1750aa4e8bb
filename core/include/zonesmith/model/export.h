#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/model/level.h"

#include <filesystem>
#include <stdexcept>

namespace zonesmith {

/// Zones are degenerate, self-intersecting or concave and not split. `what()` names the first few.
class ZONESMITH_API ExportRefused : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The text of the game file. Throws ExportRefused.
[[nodiscard]] ZONESMITH_API std::string formatGameFile(const Level& level, const ExportOptions& options);

/// Throws ExportRefused or FileError, and then leaves `file` as it was.
ZONESMITH_API void exportGameFile(const Level& level, const ExportOptions& options, const std::filesystem::path& file);

} // namespace zonesmith
