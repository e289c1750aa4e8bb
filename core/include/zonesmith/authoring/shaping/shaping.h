#pragma once

#include "zonesmith/authoring/shaping/outcome.h"
#include "zonesmith/model/change.h"

// Each operation does all of its work or none. A zone's largest piece keeps its slot and id, and its other pieces are
// copies. Old vertices stay identical, new ones are rounded, and every result has passed judgeShape.

namespace zonesmith::shaping {

enum class Cutters : std::uint8_t { Remove, Keep };

/// Each group of zones that overlap or share an edge becomes its largest member, which takes their references.
Outcome unite(Edit& edit, std::span<const Slot> zones);
/// Cuts the others out of the largest. One that does not overlap it is left alone.
Outcome subtract(Edit& edit, std::span<const Slot> zones, Cutters cutters = Cutters::Remove);
/// The largest becomes what all have in common, and takes the references of the others, which go.
Outcome intersect(Edit& edit, std::span<const Slot> zones);

/// Moves every edge outward, or inward for a negative distance. Corners stay sharp.
Outcome grow(Edit& edit, std::span<const Slot> zones, double by);
/// Drops vertices without moving the outline by more than `tolerance`.
Outcome simplify(Edit& edit, std::span<const Slot> zones, double tolerance);
/// Divides the zones that `line` passes right through. Faulty zones are left alone.
Outcome cut(Edit& edit, std::span<const Slot> zones, const Segment& line);
/// A self-intersecting zone becomes all that its outline winds around, less its holes.
Outcome untangle(Edit& edit, std::span<const Slot> zones);

Outcome explodeToParts(Edit& edit, std::span<const Slot> zones);
Outcome explodeToTriangles(Edit& edit, std::span<const Slot> zones);

} // namespace zonesmith::shaping
