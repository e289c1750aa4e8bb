#pragma once

#include "zonesmith/base/box_index.h"
#include "zonesmith/maps/map.h"

namespace zonesmith {

class CellSheet;

/// The terrain that rules make of one floor of a map. Zones that are terrain are not in it. Any thread may read it.
class Terrain {
public:
    Terrain();
    /// A map with one floor gives that one, whatever is asked. Throws Cancelled, or std::runtime_error past a limit.
    Terrain(const Map& map, const MapRules& rules, int floor = 0);
    Terrain(Terrain&& other) noexcept;
    Terrain& operator=(Terrain&& other) noexcept;
    ~Terrain();

    [[nodiscard]] bool has(TerrainKind kind) const { return (kinds_ >> static_cast<unsigned>(kind) & 1U) != 0; }
    [[nodiscard]] bool empty() const { return kinds_ == 0 && field_.empty(); }
    /// Around all of it, the edge included.
    [[nodiscard]] const Box& bounds() const { return bounds_; }
    /// What lies within the map's edge, as separate polygons. Empty if the edge is open.
    [[nodiscard]] const std::vector<Shape>& field() const { return field_; }

    /// At least all that meets `area`. Whole cells come joined, but cut off a little outside it.
    [[nodiscard]] Outlines piecesIn(const Box& area, TerrainKind kind) const;
    /// The solid areas that meet `area`, and what of it lies beyond the edge.
    [[nodiscard]] std::vector<Shape> wallsIn(const Box& area) const;
    /// The outlines of all kinds and of the edge that pass near `area`. Any that ends within it has a corner there.
    /// None where it spans very many cells.
    [[nodiscard]] std::vector<Segment> edgesNear(const Box& area) const;
    /// All of a kind as separate polygons, without needless vertices. Lines become `lineWidth` wide.
    [[nodiscard]] std::vector<Shape> merged(TerrainKind kind, double lineWidth) const;

    /// Outlines count. The edge does not.
    [[nodiscard]] bool isAt(Vec2 point, TerrainKind kind) const;
    /// In square pixels. What is covered twice counts once.
    [[nodiscard]] double areaOf(TerrainKind kind) const;
    /// Roughly how many cells and shapes `piecesIn` would look at.
    [[nodiscard]] double costOf(const Box& area) const;

private:
    void addTiles(const TileLayer& layer, const MapRules& rules);
    void addObjects(const MapLayer& layer, const MapRules& rules);

    std::vector<CellSheet> sheets_;
    std::vector<std::pair<TerrainKind, Outlines>> objects_;
    BoxIndex objectIndex_;
    std::vector<Shape> field_;
    Box bounds_;
    unsigned kinds_ = 0;
};

/// The terrain of all of a map's floors.
class MapTerrain {
public:
    MapTerrain() = default;
    /// Empty without rules.
    MapTerrain(const Map& map, const std::optional<MapRules>& rules);

    /// That of the nearest floor that the map has.
    [[nodiscard]] const Terrain& on(int floor) const;
    [[nodiscard]] const std::map<int, Terrain>& floors() const { return floors_; }
    /// Why there may be more than this, or empty.
    [[nodiscard]] const std::string& doubt() const { return doubt_; }

private:
    std::map<int, Terrain> floors_;
    std::string doubt_;
};

/// A zone's shape for GEOS, and as a wall: a circle becomes a polygon just outside it.
[[nodiscard]] Shape coveringPolygonOf(const Shape& shape);

/// Of the map's terrain on all floors and of the level's zones that are terrain, in square pixels.
[[nodiscard]] double areaOfTerrain(const Level& level, const MapTerrain& terrain, TerrainKind kind);

} // namespace zonesmith
