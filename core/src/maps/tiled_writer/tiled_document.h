#pragma once

#include "zonesmith/model/level.h"

namespace zonesmith {

/// The zones as a map in Tiled's JSON form. The level has no shape errors.
[[nodiscard]] Object tiledDocumentOf(const Level& level, bool inParts);

/// Tiled's word for the type of a property that holds `value` and has no field.
[[nodiscard]] std::string tiledTypeOf(const Value& value);

} // namespace zonesmith
