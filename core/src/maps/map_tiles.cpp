#include "zonesmith/maps/map_tiles.h"

#include "zonesmith/authoring/shaping/operands.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/convexity.h"

#include <set>

namespace zonesmith {

Box Outlines::bounds() const {
    Box box;
    for (const Shape& area : areas) {
        box.include(boundsOf(area));
    }
    for (const std::vector<Vec2>& line : lines) {
        box.include(boundsOf(line));
    }
    return box;
}

void Outlines::add(const Outlines& other, Vec2 movedBy) {
    const auto move = [&](std::vector<Vec2>& points) {
        for (Vec2& point : points) {
            point = point + movedBy;
        }
    };
    for (const Shape& area : other.areas) {
        Shape& copy = areas.emplace_back(area);
        for (std::size_t r = 0; r < copy.ringCount(); ++r) {
            move(copy.ring(r));
        }
    }
    for (const std::vector<Vec2>& line : other.lines) {
        move(lines.emplace_back(line));
    }
}

void Outlines::addRing(Ring ring) {
    const Verdict verdict = judgeOutline(ring).verdict;
    if (verdict == Verdict::Convex || verdict == Verdict::Concave) {
        areas.push_back(Shape::polygon(std::move(ring), {}, verdict == Verdict::Concave));
        return;
    }
    if (verdict == Verdict::SelfIntersecting) {
        add({shaping::enclosedBy(Shape::polygon(ring))});
    }
    if (ring.size() > 1) {
        ring.push_back(ring.front());
        lines.push_back(std::move(ring));
    }
}

Vec2 CellGeometry::anchorOf(std::int64_t column, std::int64_t row) const {
    const bool isStaggered = ((stagger.y != 0 ? column : row) % 2 == 0) == staggersEven;
    return origin + across * static_cast<double>(column) + down * static_cast<double>(row) +
           (isStaggered ? stagger : Vec2{});
}

CellRange CellGeometry::cellsAnchoredIn(const Box& area) const {
    constexpr double far = 1e9;
    const Box reach{area.min - stagger, area.max};
    Box found;
    for (const Vec2 corner : {reach.min, Vec2{reach.max.x, reach.min.y}, reach.max, Vec2{reach.min.x, reach.max.y}}) {
        const Vec2 cell = Vec2{cross(corner - origin, down), cross(across, corner - origin)} / cross(across, down);
        found.include(isFinite(cell) ? Box::around(cell, 1e-6) : Box::around({}, far));
    }
    const auto whole = [&](double index) { return static_cast<std::int64_t>(std::clamp(index, -far, far)); };
    return {whole(std::ceil(found.min.x)), whole(std::ceil(found.min.y)), whole(std::floor(found.max.x) + 1),
            whole(std::floor(found.max.y) + 1)};
}

Box CellGeometry::anchorBounds(const CellRange& range) const {
    Box bounds;
    for (const std::int64_t column : {range.left, range.right - 1}) {
        for (const std::int64_t row : {range.top, range.bottom - 1}) {
            const Vec2 anchor = origin + across * static_cast<double>(column) + down * static_cast<double>(row);
            bounds.include(Box{anchor, anchor + stagger});
        }
    }
    return bounds;
}

const Tile* TileLayer::tileAt(Vec2 point) const {
    const Box reach = boundsOf(geometry.outline);
    const CellRange near = geometry.cellsAnchoredIn({point - reach.max, point - reach.min});
    for (const auto& [cells, gids] : *chunks) {
        for (std::int64_t row = std::max(near.top, cells.top); row < std::min(near.bottom, cells.bottom); ++row) {
            for (std::int64_t column = std::max(near.left, cells.left); column < std::min(near.right, cells.right);
                 ++column) {
                const auto tile = tiles.find(gids[static_cast<std::size_t>(
                    (row - cells.top) * (cells.right - cells.left) + column - cells.left)]);
                if (tile != tiles.end() &&
                    locateInRing(geometry.outline, point - geometry.anchorOf(column, row)) != Location::Outside) {
                    return &tile->second;
                }
            }
        }
    }
    return nullptr;
}

std::vector<std::uint32_t> usedGids(const std::vector<Chunk>& chunks) {
    std::set<std::uint32_t> used;
    // Most tiles repeat, and this is far cheaper to ask than the set.
    std::vector<std::uint32_t> recent(4093);
    for (const Chunk& chunk : chunks) {
        for (const std::uint32_t gid : chunk.gids) {
            if (std::uint32_t& slot = recent[gid % 4093]; slot != gid && gid != 0) {
                used.insert(slot = gid);
            }
        }
    }
    return {used.begin(), used.end()};
}

} // namespace zonesmith
