#pragma once

#include "zonesmith/model/level.h"

namespace zonesmith {

enum class TiledSyntax : std::uint8_t { Json, Xml };

/// The zones and markers as a map in Tiled's JSON form. For XML, where a class's members have types too, its value is a
/// list of properties. The level has no shape errors.
[[nodiscard]] Object tiledDocumentOf(const Level& level, bool inParts, TiledSyntax syntax);

} // namespace zonesmith
