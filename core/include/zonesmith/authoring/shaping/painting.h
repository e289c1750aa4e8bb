#pragma once

#include "zonesmith/authoring/shaping/outcome.h"
#include "zonesmith/model/change.h"

#include <cstdint>
#include <set>
#include <span>
#include <utility>
#include <vector>

// Zones that are painted by whole cells, or laid along a line.
namespace zonesmith::shaping {

/// Equal parallelograms, such as square or isometric tiles.
struct Lattice {
    using Cell = std::pair<std::int64_t, std::int64_t>; ///< A column and a row.

    Vec2 origin;
    Vec2 across;
    Vec2 down;

    [[nodiscard]] Cell cellAt(Vec2 point) const;
    [[nodiscard]] Shape shapeOf(Cell cell) const;
};

/// From the cell of `from` to that of `to`, each joined to the last by a side.
[[nodiscard]] std::vector<Lattice::Cell> cellsAlong(const Lattice& lattice, Vec2 from, Vec2 to);

// These two give nothing where there is no sound shape within the level's precision and limits.

/// One shape for each group of cells that are joined by their sides.
[[nodiscard]] std::vector<Shape> shapesOfCells(const Lattice& lattice, const std::set<Lattice::Cell>& cells,
                                               double precision);
/// All within half of `width` to either side of the line. Its ends are flat and its corners sharp.
[[nodiscard]] std::vector<Shape> corridorAlong(const Ring& line, double width, double precision);

/// What does not join the zone becomes a copy of it.
Outcome addToZone(Edit& edit, Slot zone, std::span<const Shape> polygons);
Outcome eraseFromZone(Edit& edit, Slot zone, std::span<const Shape> polygons);

} // namespace zonesmith::shaping
