#pragma once

#include "zonesmith/base/value.h"
#include "zonesmith/geometry/shape.h"

#include <map>
#include <memory>

// A map's cells and what lies in them, whichever editor made it.

namespace zonesmith {

/// Usable polygons, which may overlap, and open lines, which are walls of no width.
struct Outlines {
    std::vector<Shape> areas;
    std::vector<std::vector<Vec2>> lines;

    [[nodiscard]] bool empty() const { return areas.empty() && lines.empty(); }
    [[nodiscard]] Box bounds() const;
    void add(const Outlines& other, Vec2 movedBy = {});
    /// A ring that crosses itself gives all that it winds around, and one with no area a line.
    void addRing(Ring ring);
};

/// A block of cells: the first column and row, and those after the last.
struct CellRange {
    std::int64_t left = 0;
    std::int64_t top = 0;
    std::int64_t right = 0;
    std::int64_t bottom = 0;
};

/// A finite layer is one chunk.
struct Chunk {
    CellRange cells;
    std::vector<std::uint32_t> gids; ///< Row by row. 0 is an empty cell.
};

/// Where cells lie. Each has an anchor, from which its outline and its tile's shapes are measured.
struct CellGeometry {
    Vec2 origin;
    Vec2 across;
    Vec2 down;
    Ring outline; ///< Without a stagger, a parallelogram that starts at its corner of least column and row.
    Vec2 stagger; ///< What every other row moves by, or every other column if it is downward.
    bool staggersEven = false;

    bool operator==(const CellGeometry&) const = default;

    [[nodiscard]] Vec2 anchorOf(std::int64_t column, std::int64_t row) const;
    /// At least the cells whose anchor is in `area`, and few more.
    [[nodiscard]] CellRange cellsAnchoredIn(const Box& area) const;
    /// At least the anchors of `range`.
    [[nodiscard]] Box anchorBounds(const CellRange& range) const;
};

/// A tile as a layer uses it, flips and all; or an IntGrid value.
struct Tile {
    std::string tileset;
    int id = 0;
    std::string type;
    Object properties;
    Outlines collision;
};

struct TileLayer {
    std::string name;
    bool visible = true;
    bool isIntGrid = false;
    int floor = 0;
    Object properties;
    CellGeometry geometry;
    std::shared_ptr<const std::vector<Chunk>> chunks;
    std::map<std::uint32_t, Tile> tiles; ///< Those in use, by what their cells hold.
    std::string groups;  ///< Those around it, each with a slash after it. `name` has them only where names repeat.
    std::string ownName; ///< Set if `name` has them.

    /// Null for an empty cell.
    [[nodiscard]] const Tile* tileAt(Vec2 point) const;
};

/// What the cells hold, each once, without 0.
[[nodiscard]] std::vector<std::uint32_t> usedGids(const std::vector<Chunk>& chunks);

} // namespace zonesmith
