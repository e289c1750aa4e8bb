#pragma once

#include "zonesmith/maps/import.h"

namespace zonesmith {

/// An import's `lines`.
[[nodiscard]] std::vector<std::string> describeImport(const MapSource& source, const Map& map);

} // namespace zonesmith
