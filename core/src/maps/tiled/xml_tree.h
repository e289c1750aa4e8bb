#pragma once

#include "zonesmith/base/value.h"

#include <filesystem>

namespace zonesmith::tiled {

/// Tiled's XML laid out as its JSON is, with the root element's name as "type". Throws FileError.
///
/// Attributes, points and tile data stay text. A class property keeps its typed members under "properties".
[[nodiscard]] Value treeFromXml(std::string_view text, const std::filesystem::path& file);

} // namespace zonesmith::tiled
