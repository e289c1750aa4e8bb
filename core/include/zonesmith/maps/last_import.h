#pragma once

#include "zonesmith/base/value.h"

#include <string_view>

// What the map said of an item at the last import. Its origin holds only fingerprints, so these can only confirm.

namespace zonesmith {

[[nodiscard]] bool hadNameInMap(const Object& origin, std::string_view name);
[[nodiscard]] bool hadClassInMap(const Object& origin, std::string_view type);
[[nodiscard]] bool hadPropertyInMap(const Object& origin, std::string_view name);
[[nodiscard]] bool hadValueInMap(const Object& origin, std::string_view name, const Value& value);

} // namespace zonesmith
