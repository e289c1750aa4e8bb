#pragma once

#include <cstddef>

// Input past one of these is refused. Each is well above real use.

namespace zonesmith {

inline constexpr std::size_t maxFileBytes = std::size_t{1} << 30;
/// Arrays and objects inside one another.
inline constexpr std::size_t maxNesting = 200;
/// Zones in a file, and likewise probes.
inline constexpr std::size_t maxZones = 2'000'000;
inline constexpr std::size_t maxZoneVertices = 1'000'000;
/// In all the zones of a file together.
inline constexpr std::size_t maxLevelVertices = 30'000'000;
/// In a point file.
inline constexpr std::size_t maxPoints = 16'000'000;
inline constexpr int maxFloor = 1'000'000;

} // namespace zonesmith
