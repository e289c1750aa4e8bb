#include "zonesmith/authoring/shaping/painting.h"

#include "plan.h"
#include "zonesmith/authoring/shaping/operands.h"
#include "zonesmith/authoring/shaping/results.h"

#include <algorithm>
#include <cmath>

namespace zonesmith::shaping {
namespace {

Vec2 cornerOfCell(const Lattice& lattice, double column, double row) {
    return lattice.origin + lattice.across * column + lattice.down * row;
}

Outcome repaint(Edit& edit, Slot zone, std::span<const Shape> polygons, bool adds) {
    return carryOut(edit, adds ? Refusal::NothingToDo : Refusal::NoOverlap, [&](Plan& plan) {
        const Shape own = usablePolygon(edit, zone);
        const geos::Geometry before = geos::Geometry::area(own);
        const geos::Geometry painted = unionOfAreas(polygons);
        if (adds ? !before.covers(painted) : before.intersection(painted).size() > 0) {
            std::vector<Shape> pieces = finished((adds ? before.plus(painted) : before.minus(painted)).polygons(),
                                                 {&own, 1}, precisionOf(edit));
            // The zone stays where it was, even if a separate patch is larger.
            std::ranges::stable_partition(pieces, [&](const Shape& piece) {
                return before.intersection(geos::Geometry::area(piece)).size() > 0;
            });
            plan.replace(zone, std::move(pieces));
        }
    });
}

} // namespace

Lattice::Cell Lattice::cellAt(Vec2 point) const {
    const Vec2 offset = point - origin;
    const double area = across.x * down.y - across.y * down.x;
    const auto whole = [](double cells) {
        return static_cast<std::int64_t>(std::floor(std::clamp(cells, -1e15, 1e15)));
    };
    return {whole((offset.x * down.y - offset.y * down.x) / area),
            whole((across.x * offset.y - across.y * offset.x) / area)};
}

Shape Lattice::shapeOf(Cell cell) const {
    const auto column = static_cast<double>(cell.first);
    const auto row = static_cast<double>(cell.second);
    return Shape::polygon({cornerOfCell(*this, column, row), cornerOfCell(*this, column + 1, row),
                           cornerOfCell(*this, column + 1, row + 1), cornerOfCell(*this, column, row + 1)});
}

std::vector<Lattice::Cell> cellsAlong(const Lattice& lattice, Vec2 from, Vec2 to) {
    Lattice::Cell cell = lattice.cellAt(from);
    const Lattice::Cell last = lattice.cellAt(to);
    const auto columns = static_cast<double>(std::abs(last.first - cell.first));
    const auto rows = static_cast<double>(std::abs(last.second - cell.second));
    std::vector<Lattice::Cell> cells{cell};
    // Each step goes the way whose next border is the nearer.
    for (double across = 0.5, down = 0.5; cell != last; cells.push_back(cell)) {
        if (across * rows < down * columns) {
            cell.first += last.first > cell.first ? 1 : -1;
            across += 1;
        } else {
            cell.second += last.second > cell.second ? 1 : -1;
            down += 1;
        }
    }
    return cells;
}

std::vector<Shape> shapesOfCells(const Lattice& lattice, const std::set<Lattice::Cell>& cells, double precision) {
    // United as whole numbers, where shared sides are exact.
    std::vector<Shape> squares;
    squares.reserve(cells.size());
    for (const Lattice::Cell& cell : cells) {
        squares.push_back(Lattice{{}, {1, 0}, {0, 1}}.shapeOf(cell));
    }
    try {
        std::vector<Shape> groups = unionOfAreas(squares).simplified(0).polygons();
        for (Shape& group : groups) {
            for (std::size_t ring = 0; ring < group.ringCount(); ++ring) {
                for (Vec2& vertex : group.ring(ring)) {
                    vertex = cornerOfCell(lattice, vertex.x, vertex.y);
                }
            }
        }
        return finished(std::move(groups), {}, precision);
    } catch (const geos::Error&) {
        return {};
    }
}

std::vector<Shape> corridorAlong(const Ring& line, double width, double precision) {
    try {
        return line.size() < 2 ? std::vector<Shape>()
                               : finished(geos::Geometry::path(line).grown(width / 2).polygons(), {}, precision);
    } catch (const geos::Error&) {
        return {};
    }
}

Outcome addToZone(Edit& edit, Slot zone, std::span<const Shape> polygons) {
    return repaint(edit, zone, polygons, true);
}

Outcome eraseFromZone(Edit& edit, Slot zone, std::span<const Shape> polygons) {
    return repaint(edit, zone, polygons, false);
}

} // namespace zonesmith::shaping
