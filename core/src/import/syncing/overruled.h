#pragma once

#include "zonesmith/format/value.h"
#include "zonesmith/geometry/shape.h"

// Where the map and the designer changed the same thing, the origin keeps the designer's value until they choose.

namespace zonesmith::syncing {

/// For "name", "type", "layer" or "tags".
void overrule(Object& origin, std::string_view key, Value own);
/// Null for a property that was removed here.
void overruleProperty(Object& origin, std::string_view name, Value own);
void overruleShape(Object& origin, const Shape& own);
void moveOverruledShape(Object& origin, Vec2 by);

} // namespace zonesmith::syncing
