#pragma once

#include "zonesmith/maps/map_tiles.h"
#include "zonesmith/model/map_source.h"

namespace zonesmith::tiled {

/// Columns or rows in a map or a layer, and how far from the origin a chunk may lie.
inline constexpr std::int64_t maxCellsAcross = 1'000'000;
/// The side of a map's cell, in pixels.
inline constexpr std::int64_t maxTileSide = 65'536;

enum class Orientation : std::uint8_t { Orthogonal, Isometric, Staggered, Hexagonal, Oblique };

/// Where a map's cells and object coordinates lie in level pixels.
class Grid {
public:
    explicit Grid(const Value& map, Edition edition = Edition::Present);

    [[nodiscard]] Orientation orientation() const { return orientation_; }
    [[nodiscard]] Vec2 tileSize() const { return tile_; }
    [[nodiscard]] CellRange cells() const { return cells_; }

    [[nodiscard]] Vec2 project(Vec2 point) const { return projectStep(point) + Vec2{originX_, 0}; }
    /// For the difference of two points.
    [[nodiscard]] Vec2 projectStep(Vec2 step) const;
    /// Whether rectangles and circles stay what they are.
    [[nodiscard]] bool keepsShapes() const { return orientation_ != Orientation::Isometric && skew_ == Vec2{}; }

    /// The bottom left of a cell's box, on which its tile stands.
    [[nodiscard]] Vec2 footOf(std::int64_t column, std::int64_t row) const;
    /// At least the cells whose foot is in `area`.
    [[nodiscard]] CellRange cellsWithFootIn(const Box& area) const;
    [[nodiscard]] Box boundsOf(const CellRange& range) const;
    /// A cell's anchor is its foot.
    [[nodiscard]] CellGeometry geometry(Vec2 offset) const;
    /// What the cells cover, with a staggered map's ragged edge filled in.
    [[nodiscard]] Shape areaOf(const CellRange& range, Vec2 offset) const;
    /// Cells are painted in the order of this key.
    [[nodiscard]] std::int64_t paintingKey(std::int64_t column, std::int64_t row) const;

private:
    [[nodiscard]] bool isStaggered() const;
    [[nodiscard]] bool isShifted(std::int64_t index) const { return (index % 2 == 0) == shiftsEven_; }
    [[nodiscard]] Vec2 cellAt(Vec2 point) const;

    Orientation orientation_;
    Vec2 tile_;
    CellRange cells_;
    double originX_ = 0;
    Vec2 skew_;
    Vec2 box_;   ///< The size of a cell's box.
    Vec2 pitch_; ///< From one column, and one row, to the next.
    bool shiftsColumns_ = false;
    bool shiftsEven_ = false;
    bool paintsLeftward_ = false;
    bool paintsUpward_ = false;
};

} // namespace zonesmith::tiled
