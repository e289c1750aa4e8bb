#pragma once

#include "zonesmith/base/value.h"
#include "zonesmith/model/terrain_kind.h"

#include <optional>

// What a map's objects and tiles mean to its game. Of the rules that match one, the last decides.

namespace zonesmith {

/// All that is set must hold. In a pattern `*` stands for any text and then case does not count, and `\*` is a star.
struct Match {
    std::optional<std::string> layer;
    std::optional<std::string> type; ///< The class, the entity, or the name of an IntGrid value.
    std::optional<std::string> name; ///< Of the object, or of the tile's tileset.
    std::string property;            ///< A pattern too. Empty asks for none.
    Value value; ///< Of that property, as a pattern if it is text. Null for any but false, 0 and empty.

    bool operator==(const Match&) const = default;
};

/// A sprite is a tile object or an entity of fixed size. A line is open, and a loop is a path that returns.
enum class ObjectForm : std::uint8_t { Area, Point, Sprite, Line, Loop };
inline constexpr std::array<std::string_view, 5> objectFormNames{"area", "point", "sprite", "line", "loop"};

/// The last four are the kinds of terrain, in their order.
enum class Role : std::uint8_t { Zone, Marker, Path, Backdrop, Solid, OneWay, Ladder, Deadly };
inline constexpr std::array<std::string_view, 8> roleNames{"zone",  "marker",  "path",   "backdrop",
                                                           "solid", "one-way", "ladder", "deadly"};

[[nodiscard]] constexpr std::optional<TerrainKind> terrainOf(Role role) {
    return role < Role::Solid
               ? std::nullopt
               : std::optional(terrainKinds[static_cast<std::size_t>(role) - static_cast<std::size_t>(Role::Solid)]);
}
[[nodiscard]] constexpr Role roleOf(std::optional<TerrainKind> kind) {
    return kind ? static_cast<Role>(static_cast<int>(Role::Solid) + static_cast<int>(*kind)) : Role::Backdrop;
}

enum class Corner : std::uint8_t { TopLeft, TopRight, BottomRight, BottomLeft };
inline constexpr std::array<std::string_view, 4> cornerNames{"top-left", "top-right", "bottom-right", "bottom-left"};

struct ObjectRule {
    Match match;
    std::optional<ObjectForm> form;
    Role role = Role::Zone;
    bool byShapes = false;       ///< Only tile objects with collision shapes, which then stand for them as terrain.
    std::optional<Corner> slope; ///< As terrain, a rectangle is the triangle that lacks this corner.
    Object unknown;
    bool isShared = false; ///< It is the project's, and the level file does not hold it.

    bool operator==(const ObjectRule&) const = default;
};

struct TileRule {
    Match match;
    /// The first and the last tile of the tileset, or IntGrid value.
    std::optional<std::pair<int, int>> ids;
    std::optional<TerrainKind> terrain; ///< None makes an exception to earlier rules.
    bool byShapes = false;              ///< Only tiles with collision shapes, and those in place of the whole cell.
    Object unknown;
    bool isShared = false; ///< As for an ObjectRule.

    bool operator==(const TileRule&) const = default;
};

struct MapRules {
    std::vector<ObjectRule> objects;
    std::vector<TileRule> tiles;
    bool isEdgeOpen = false; ///< Otherwise the map's edge is a wall.
    Object unknown;
    bool hasNoWalls = false; ///< The map is known to have none, though its project has rules for them.

    bool operator==(const MapRules&) const = default;
};

} // namespace zonesmith
