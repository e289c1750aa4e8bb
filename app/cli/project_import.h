#pragma once

#include "commands.h"
#include "zonesmith/maps/import.h"

namespace zonesmith::cli {

[[nodiscard]] Status importProject(const std::string& project, DeletedObjects deleted, bool json);

/// What `import --json` says of one level.
[[nodiscard]] Object describeImport(const std::string& file, const Level& level, const ImportSummary& summary,
                                    Array warnings);

} // namespace zonesmith::cli
