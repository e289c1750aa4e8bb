#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace zonesmith {

/// What a body moves among. A one-way platform is stood on from above.
enum class TerrainKind : std::uint8_t { Solid, OneWay, Ladder, Deadly };

inline constexpr std::array terrainKinds{TerrainKind::Solid, TerrainKind::OneWay, TerrainKind::Ladder,
                                         TerrainKind::Deadly};
/// As files and the command line spell them.
inline constexpr std::array<std::string_view, 4> terrainKindNames{"solid", "one-way", "ladder", "deadly"};

[[nodiscard]] constexpr std::string_view nameOf(TerrainKind kind) {
    return terrainKindNames[static_cast<std::size_t>(kind)];
}

} // namespace zonesmith
