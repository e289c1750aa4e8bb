#pragma once

#include "zonesmith/model/change.h"

namespace zonesmith::edits {

/// As `removeItems` does.
void removeZones(Edit& edit, std::span<const Slot> zones);

/// A rectangle stays one: the neighbouring corners follow.
void moveVertex(Shape& shape, std::size_t number, Vec2 to);

/// Puts a vertex on the edge that leaves vertex `after`. A triangle or rectangle becomes a polygon.
void insertVertex(Shape& shape, std::size_t after, Vec2 at);

/// A hole left with fewer than three vertices goes. Returns false, changing nothing, when the outline would be.
bool removeVertices(Shape& shape, std::span<const std::size_t> numbers);

} // namespace zonesmith::edits
