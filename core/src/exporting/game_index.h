#pragma once

#include "zonesmith/project/links.h"

namespace zonesmith {

/// The text of the index that lies in `folder`, for one of the project's targets.
[[nodiscard]] std::string formatGameIndex(const Game& game, std::span<const Link> links, const ExportTarget& target,
                                          const std::filesystem::path& folder);

} // namespace zonesmith
