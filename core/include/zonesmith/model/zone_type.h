#pragma once

#include "zonesmith/base/value.h"

namespace zonesmith {

enum class FieldKind : std::uint8_t { Bool, Int, Float, Text, Enum, Color, File, ZoneReference };

/// A property that every zone of a type has. Its value lives in the zone's `properties`, under `name`.
struct Field {
    std::string name;
    FieldKind kind = FieldKind::Text;
    Value defaultValue; ///< Null for none.
    bool required = false;
    std::vector<std::string> choices; ///< For an enum.
    Object unknown;

    bool operator==(const Field&) const = default;
};

struct ZoneType {
    std::string name;
    std::string color; ///< "#rrggbb", or empty.
    std::vector<Field> fields;
    Object unknown;
    Object logic = {}; ///< For the keys that its zones don't set.

    bool operator==(const ZoneType&) const = default;
};

} // namespace zonesmith
