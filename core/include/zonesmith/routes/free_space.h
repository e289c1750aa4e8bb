#pragma once

#include "zonesmith/geometry/shape.h"

#include <functional>
#include <memory>
#include <optional>

// Where a body's centre can be. The body shrinks to a point, and all else has grown by the body.

namespace zonesmith::space {

/// An area that is not a wall only divides the space: inside it, cells have its label.
using Label = std::uint32_t;
inline constexpr Label wall = std::numeric_limits<Label>::max();

/// All that its rings wind round. An outline runs clockwise on screen and a hole the other way.
struct Area {
    explicit Area(std::vector<Ring> outlines, Label itsLabel = wall);

    std::vector<Ring> rings;
    Box bounds;
    Label label;
};
using AreaPtr = std::shared_ptr<const Area>;

/// A trapezoid with upright sides.
struct Cell {
    double left = 0;
    double right = 0;
    double topLeft = 0;
    double topRight = 0;
    double bottomLeft = 0;
    double bottomRight = 0;

    [[nodiscard]] double topAt(double x) const { return x == right ? topRight : between(topLeft, topRight, x); }
    [[nodiscard]] double bottomAt(double x) const {
        return x == right ? bottomRight : between(bottomLeft, bottomRight, x);
    }
    [[nodiscard]] bool contains(Vec2 p) const {
        return left <= p.x && p.x <= right && topAt(p.x) <= p.y && p.y <= bottomAt(p.x);
    }
    [[nodiscard]] Vec2 center() const {
        return {(left + right) / 2, (topLeft + topRight + bottomLeft + bottomRight) / 4};
    }
    [[nodiscard]] Box bounds() const {
        return {{left, std::min(topLeft, topRight)}, {right, std::max(bottomLeft, bottomRight)}};
    }

private:
    [[nodiscard]] double between(double atLeft, double atRight, double x) const {
        return atLeft + (atRight - atLeft) * ((x - left) / (right - left));
    }
};

struct CellRef {
    std::uint32_t tile = 0;
    std::uint32_t cell = 0;

    bool operator==(const CellRef&) const = default;
};

/// A point, and a cell that holds it.
struct Location {
    CellRef cell;
    Vec2 at;
};

/// Cells that hang together and have the same labels.
using Region = std::uint32_t;

/// Two cells that share part of a side, and differ in their labels.
struct Threshold {
    CellRef from;
    CellRef to;
};

struct Tile;

/// The plane less its walls, cut into cells a tile at a time.
class FreeSpace {
public:
    /// A power of two that gives each tile a few areas.
    [[nodiscard]] static double tileSizeFor(const Box& field, std::size_t areaCount);

    /// Covers at least `field`. A tile that has the same areas as in `earlier` is shared, not cut again.
    /// Throws Cancelled.
    FreeSpace(const Box& field, double tileSize, std::span<const AreaPtr> areas, const FreeSpace* earlier = nullptr);

    /// None within a wall.
    [[nodiscard]] std::optional<Location> locate(Vec2 point) const;
    [[nodiscard]] const Cell& operator[](CellRef cell) const;
    [[nodiscard]] Region regionOf(CellRef cell) const { return regions_[partOf(cell)]; }
    [[nodiscard]] std::size_t regionCount() const { return regionCount_; }
    /// Ascending.
    [[nodiscard]] const std::vector<Label>& labelsOf(CellRef cell) const;
    /// Each once, in either direction.
    [[nodiscard]] std::vector<Threshold> thresholds() const;

    /// Goes through at least the cells that meet `area`, until `visit` returns true. Returns whether it did.
    bool anyCellIn(const Box& area, const std::function<bool(CellRef)>& visit) const;
    /// The side that two neighbours share. On screen, it runs from left to right for one who goes from `from` to `to`.
    [[nodiscard]] Segment sideBetween(CellRef from, CellRef to) const;
    void listNeighbours(CellRef cell, std::vector<CellRef>& neighbours) const;
    /// Where the region ends at a wall or at the rim.
    [[nodiscard]] std::vector<Segment> limitsOf(Region region) const;

    /// Neighbours that lead from one place to another of the same region, by a short way. Throws Cancelled.
    [[nodiscard]] std::vector<CellRef> corridor(const Location& from, const Location& to) const;
    /// A path of few corners through such cells. It keeps a little off their walls.
    [[nodiscard]] std::vector<Vec2> pathThrough(std::span<const CellRef> corridor, Vec2 from, Vec2 to) const;

private:
    [[nodiscard]] std::uint32_t partOf(CellRef cell) const;
    [[nodiscard]] Box boxOfTile(std::uint32_t tile) const;
    void forEachTileIn(const Box& area, const std::function<void(std::uint32_t)>& visit) const;
    void joinTiles();
    [[nodiscard]] std::vector<bool> partsOnTheWay(const Location& from, const Location& to) const;

    double tileSize_;
    Vec2 firstTile_; ///< Its column and row, counted from the origin.
    std::uint32_t columns_ = 0;
    std::uint32_t rows_ = 0;
    std::vector<std::shared_ptr<const Tile>> tiles_;
    // A part is the share of a region that hangs together within one tile.
    std::vector<std::uint32_t> firstParts_;
    std::vector<Region> regions_;                      ///< By part.
    std::vector<std::pair<CellRef, CellRef>> bridges_; ///< Neighbours in different tiles.
    std::size_t regionCount_ = 0;
    std::size_t cellCount_ = 0;
};

} // namespace zonesmith::space
