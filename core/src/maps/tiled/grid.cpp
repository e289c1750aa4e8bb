#include "grid.h"

#include "attributes.h"
#include "zonesmith/geometry/convexity.h"

#include <array>

namespace zonesmith::tiled {
namespace {

Orientation orientationNamed(const std::string& name) {
    constexpr std::array<std::string_view, 5> names{"orthogonal", "isometric", "staggered", "hexagonal", "oblique"};
    const auto index = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    if (index == names.size() && !name.empty()) {
        throw Fault("the orientation " + inQuotes(name) + " is unknown");
    }
    return name.empty() ? Orientation::Orthogonal : static_cast<Orientation>(index);
}

std::array<Vec2, 4> cornersOf(const Box& box) {
    return {box.min, Vec2{box.max.x, box.min.y}, box.max, Vec2{box.min.x, box.max.y}};
}

} // namespace

Grid::Grid(const Value& map, Edition edition)
    : orientation_(orientationNamed(map["orientation"].text())),
      tile_{static_cast<double>(wholeAt(map, "tilewidth", 1, maxTileSide)),
            static_cast<double>(wholeAt(map, "tileheight", 1, maxTileSide))},
      cells_{0, 0, wholeAt(map, "width", 0, maxCellsAcross), wholeAt(map, "height", 0, maxCellsAcross)}, box_(tile_),
      pitch_(tile_) {
    if (orientation_ == Orientation::Isometric) {
        originX_ = std::floor(static_cast<double>(cells_.bottom) * tile_.x / 2);
    } else if (isStaggered()) {
        shiftsColumns_ = map["staggeraxis"].text() == "x";
        shiftsEven_ = map["staggerindex"].text() == "even";
        const auto even = [](double size) { return std::max(2.0, std::floor(size / 2) * 2); };
        box_ = pitch_ = {even(tile_.x), even(tile_.y)};
        const auto side = static_cast<double>(
            orientation_ == Orientation::Hexagonal ? wholeAt(map, "hexsidelength", 0, maxTileSide) : 0);
        double& pitch = shiftsColumns_ ? pitch_.x : pitch_.y;
        pitch = std::trunc((pitch - side) / 2) + side;
        // Since 1.10.1, Tiled rounds only the slanted part of a hexagon.
        if (const double size = shiftsColumns_ ? tile_.x : tile_.y;
            side > 0 && size >= 2 && edition != Edition::First) {
            const double slant = std::trunc((size - side) / 2);
            pitch = slant + side;
            (shiftsColumns_ ? box_.x : box_.y) = pitch + slant;
        }
    } else {
        paintsLeftward_ = map["renderorder"].text().starts_with("left");
        paintsUpward_ = map["renderorder"].text().ends_with("up");
        skew_ = orientation_ == Orientation::Oblique ? pairAt(map, "skewx", "skewy") : Vec2{};
    }
}

bool Grid::isStaggered() const {
    return orientation_ == Orientation::Staggered || orientation_ == Orientation::Hexagonal;
}

Vec2 Grid::projectStep(Vec2 step) const {
    if (orientation_ == Orientation::Isometric) {
        return {(step.x - step.y) * tile_.x / (2 * tile_.y), (step.x + step.y) / 2};
    }
    return {step.x + step.y * skew_.x / tile_.y, step.y + step.x * skew_.y / tile_.x};
}

Vec2 Grid::footOf(std::int64_t column, std::int64_t row) const {
    const Vec2 cell{static_cast<double>(column), static_cast<double>(row)};
    if (orientation_ == Orientation::Isometric) {
        return project(cell * tile_.y) + Vec2{-tile_.x / 2, tile_.y};
    }
    Vec2 foot{cell.x * pitch_.x, cell.y * pitch_.y + box_.y};
    if (isStaggered() && isShifted(shiftsColumns_ ? column : row)) {
        foot = foot + (shiftsColumns_ ? Vec2{0, box_.y / 2} : Vec2{box_.x / 2, 0});
    }
    return project(foot);
}

/// Undoes footOf, but for the shift of staggered cells.
Vec2 Grid::cellAt(Vec2 point) const {
    const Vec2 foot = footOf(0, 0);
    const Vec2 across = (footOf(2, 0) - foot) / 2;
    const Vec2 down = (footOf(0, 2) - foot) / 2;
    return Vec2{cross(point - foot, down), cross(across, point - foot)} / cross(across, down);
}

CellRange Grid::cellsWithFootIn(const Box& area) const {
    constexpr double far = 4.0 * maxCellsAcross;
    Box found;
    for (const Vec2 corner : cornersOf(area)) {
        const Vec2 cell = cellAt(corner);
        found.include(isFinite(cell) ? Box::around(cell, 2) : Box::around({}, far));
    }
    const auto whole = [&](double index) { return static_cast<std::int64_t>(std::clamp(index, -far, far)); };
    return {whole(found.min.x), whole(found.min.y), whole(found.max.x + 1), whole(found.max.y + 1)};
}

Box Grid::boundsOf(const CellRange& range) const {
    Box bounds;
    if (range.left >= range.right || range.top >= range.bottom) {
        return bounds;
    }
    // The second column and row may be the shifted ones.
    for (const std::int64_t column : {range.left, std::min(range.left + 1, range.right - 1), range.right - 1}) {
        for (const std::int64_t row : {range.top, std::min(range.top + 1, range.bottom - 1), range.bottom - 1}) {
            for (const Vec2 corner : cornersOf({{0, -box_.y}, {box_.x, 0}})) {
                bounds.include(footOf(column, row) + (skew_ == Vec2{} ? corner : projectStep(corner)));
            }
        }
    }
    return bounds;
}

CellGeometry Grid::geometry(Vec2 offset) const {
    const auto [width, height] = box_;
    CellGeometry geometry{.origin = footOf(0, 0) + offset,
                          .across = (footOf(2, 0) - footOf(0, 0)) / 2,
                          .down = (footOf(0, 2) - footOf(0, 0)) / 2};
    if (orientation_ == Orientation::Isometric) {
        geometry.outline = {{width / 2, -height}, {width, -height / 2}, {width / 2, 0}, {0, -height / 2}};
    } else if (!isStaggered()) {
        geometry.outline = {projectStep({0, -height}), projectStep({width, -height}), projectStep({width, 0}), {}};
    } else {
        geometry.stagger = shiftsColumns_ ? Vec2{0, height / 2} : Vec2{width / 2, 0};
        geometry.staggersEven = shiftsEven_;
        geometry.origin = geometry.origin - (shiftsEven_ ? geometry.stagger : Vec2{});
        const Vec2 slant = box_ - pitch_;
        const Ring corners = shiftsColumns_ ? Ring{{slant.x, -height}, {pitch_.x, -height}, {width, -height / 2},
                                                   {pitch_.x, 0},      {slant.x, 0},        {0, -height / 2}}
                                            : Ring{{width / 2, -height}, {width, -pitch_.y}, {width, -slant.y},
                                                   {width / 2, 0},       {0, -slant.y},      {0, -pitch_.y}};
        geometry.outline = convexHull(corners);
    }
    return geometry;
}

Shape Grid::areaOf(const CellRange& range, Vec2 offset) const {
    if (isStaggered() || keepsShapes()) {
        const Box bounds = boundsOf(range);
        return Shape::rect({bounds.min + offset, bounds.max + offset});
    }
    const CellGeometry cells = geometry(offset);
    const auto corner = [&](std::int64_t column, std::int64_t row) {
        return cells.anchorOf(column, row) + cells.outline[0];
    };
    return Shape::polygon({corner(range.left, range.top), corner(range.right, range.top),
                           corner(range.right, range.bottom), corner(range.left, range.bottom)});
}

std::int64_t Grid::paintingKey(std::int64_t column, std::int64_t row) const {
    constexpr std::int64_t line = 16 * maxCellsAcross;
    if (orientation_ == Orientation::Isometric) {
        return (column + row) * line + column;
    }
    if (shiftsColumns_) {
        return (2 * row + (isShifted(column) ? 1 : 0)) * line + column;
    }
    return (paintsUpward_ ? -row : row) * line + (paintsLeftward_ ? -column : column);
}

} // namespace zonesmith::tiled
