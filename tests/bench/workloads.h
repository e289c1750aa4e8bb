#pragma once

#include "zonesmith/model/zone.h"

// Seeded, so every run measures the same zones.

namespace zonesmith::bench {

struct Workload {
    std::vector<ZonePtr> zones;
    Box area; ///< Where to ask.
};

/// Convex zones of 3 to 8 vertices and 8 to 128 pixels' radius, spread evenly, about one deep.
[[nodiscard]] Workload uniformZones(std::size_t count);
/// The same zones in 20 clusters, under 5 zones about half as wide as the level.
[[nodiscard]] Workload clusteredZones(std::size_t count);
/// Polygons, triangles, rectangles, circles and concave split zones in equal shares, about one deep.
[[nodiscard]] Workload mixedZones(std::size_t count);
/// With one more zone, a billion pixels away.
[[nodiscard]] Workload withDistantZone(Workload workload);

/// Each as near to an edge of a polygon as doubles allow.
[[nodiscard]] std::vector<Vec2> pointsOnEdges(const std::vector<ZonePtr>& zones, std::size_t count);

} // namespace zonesmith::bench
