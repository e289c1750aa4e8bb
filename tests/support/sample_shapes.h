#pragma once

#include "zonesmith/geometry/shape.h"

#include <random>
#include <string>

namespace zonesmith::test {

using Random = std::mt19937_64;

/// The same on every platform, unlike the standard distributions.
[[nodiscard]] double between(Random& random, double low, double high);

[[nodiscard]] Ring ellipse(std::size_t count, double width, double height);
/// Vertices at random distances round a centre, never nearer than `least`.
[[nodiscard]] Ring blob(Random& random, std::size_t count, Vec2 center, double least, double most);
/// Any points of a small lattice, so mostly faulty and full of coincidences.
[[nodiscard]] Ring latticeRing(Random& random, std::size_t count, unsigned size);
/// A blob of either winding with up to four holes.
[[nodiscard]] Shape freeFormShape(Random& random, Vec2 center);
/// Joined tiles with a vertex at every tile corner. Its rings often meet at single points.
[[nodiscard]] Shape tileShape(Random& random, int size);

/// For failure messages.
[[nodiscard]] std::string describe(const Shape& shape);

} // namespace zonesmith::test
