#include "zonesmith/base/box_index.h"

namespace zonesmith {
namespace {

/// A cell's column and row each fit 32 bits. Anything farther out shares the outermost cells.
std::int64_t cellAlong(double coordinate, int scale) {
    constexpr double half = 2147483648.0;
    return static_cast<std::int64_t>(std::clamp(std::floor(std::ldexp(coordinate, -scale)), -half, half - 1) + half);
}

std::uint64_t cellKey(std::int64_t column, std::int64_t row) {
    return static_cast<std::uint64_t>(column) << 32U | static_cast<std::uint64_t>(row);
}

struct HomeCell {
    int scale = 0;
    std::uint64_t key = 0;

    bool operator==(const HomeCell&) const = default;
};

/// The cell of the box's least corner, in a grid whose cells are wider than the box.
HomeCell homeCellOf(const Box& box) {
    // Scales go up in twos, which halves the grids that a search visits.
    const double size = std::clamp(std::max(box.width(), box.height()), 1.0, std::numeric_limits<double>::max());
    const int scale = std::ilogb(size) / 2 * 2 + 2;
    return {scale, cellKey(cellAlong(box.min.x, scale), cellAlong(box.min.y, scale))};
}

bool holdsAnyPoint(const Box& box) { return box.min.x <= box.max.x && box.min.y <= box.max.y; }

} // namespace

void BoxIndex::put(std::uint32_t number, const Box& box) {
    const Box kept = box; // It may be one of our own.
    if (!boxOf(number).isEmpty() && holdsAnyPoint(kept) && homeCellOf(boxes_[number]) == homeCellOf(kept)) {
        boxes_[number] = kept;
        return;
    }
    remove(number);
    if (!holdsAnyPoint(kept)) {
        return;
    }
    if (number >= boxes_.size()) {
        boxes_.resize(std::size_t{number} + 1);
        placesInCell_.resize(boxes_.size());
    }
    const HomeCell home = homeCellOf(kept);
    std::vector<std::uint32_t>& cell = grids_[home.scale][home.key];
    boxes_[number] = kept;
    placesInCell_[number] = static_cast<std::uint32_t>(cell.size());
    cell.push_back(number);
}

void BoxIndex::remove(std::uint32_t number) {
    if (boxOf(number).isEmpty()) {
        return;
    }
    const HomeCell home = homeCellOf(boxes_[number]);
    Grid& grid = grids_[home.scale];
    std::vector<std::uint32_t>& cell = grid[home.key];
    cell[placesInCell_[number]] = cell.back();
    placesInCell_[cell.back()] = placesInCell_[number];
    cell.pop_back();
    boxes_[number] = {};
    if (cell.empty()) {
        grid.erase(home.key);
    }
    if (grid.empty()) {
        grids_.erase(home.scale);
    }
}

const Box& BoxIndex::boxOf(std::uint32_t number) const {
    static constexpr Box none;
    return number < boxes_.size() ? boxes_[number] : none;
}

Box BoxIndex::extent() const {
    Box all;
    for (const Box& box : boxes_) {
        all.include(box);
    }
    return all;
}

std::vector<std::uint32_t> BoxIndex::find(const Box& area) const {
    std::vector<std::uint32_t> found;
    if (!holdsAnyPoint(area)) {
        return found;
    }
    const auto collect = [&](const std::vector<std::uint32_t>& cell) {
        for (const std::uint32_t number : cell) {
            if (boxes_[number].intersects(area)) {
                found.push_back(number);
            }
        }
    };
    for (const auto& [scale, grid] : grids_) {
        // A box may reach in from the cell before.
        const std::int64_t left = std::max<std::int64_t>(cellAlong(area.min.x, scale) - 1, 0);
        const std::int64_t top = std::max<std::int64_t>(cellAlong(area.min.y, scale) - 1, 0);
        const std::int64_t right = cellAlong(area.max.x, scale);
        const std::int64_t bottom = cellAlong(area.max.y, scale);
        if (right - left + 1 > std::ssize(grid) / (bottom - top + 1)) {
            for (const auto& entry : grid) {
                collect(entry.second);
            }
            continue;
        }
        for (std::int64_t column = left; column <= right; ++column) {
            for (std::int64_t row = top; row <= bottom; ++row) {
                if (const auto cell = grid.find(cellKey(column, row)); cell != grid.end()) {
                    collect(cell->second);
                }
            }
        }
    }
    std::sort(found.begin(), found.end());
    return found;
}

} // namespace zonesmith
