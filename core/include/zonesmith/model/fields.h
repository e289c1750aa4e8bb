#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/model/level.h"

#include <array>

namespace zonesmith {

/// As files spell them, in the order of FieldKind.
inline constexpr std::array<std::string_view, 8> fieldKindNames{"bool", "int",   "float", "text",
                                                                "enum", "color", "file",  "zone"};

/// Whether `text` is "#rrggbb" or "#aarrggbb".
[[nodiscard]] ZONESMITH_API bool isColorText(std::string_view text);

/// Whether `value` is of the field's kind, and for an enum one of its choices. Null fits nothing.
[[nodiscard]] ZONESMITH_API bool fits(const Value& value, const Field& field);

/// Null when `type` is null or has no such field.
[[nodiscard]] ZONESMITH_API const Field* findField(const ZoneType* type, std::string_view name);

/// The zone's own value, else the field's default. Null when there is neither.
[[nodiscard]] ZONESMITH_API const Value& valueOf(const Zone& zone, const Field& field);

/// Of one of the zone's properties: what its `kinds` say, else its field's. None where only the value can tell.
[[nodiscard]] ZONESMITH_API std::optional<FieldKind> kindOf(const Settings& settings, const Zone& zone,
                                                            std::string_view property);

/// What a game sees: the zone's properties, then for those that it leaves unset its type's defaults, and then the
/// properties of its layer in the map.
[[nodiscard]] ZONESMITH_API Object resolvedProperties(const Settings& settings, const Zone& zone);

} // namespace zonesmith
