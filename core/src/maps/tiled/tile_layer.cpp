#include "tile_layer.h"

#include "attributes.h"

namespace zonesmith::tiled {
namespace {

class TileLayerCutouts : public CutoutSource {
public:
    TileLayerCutouts(const TileLayer& layer, const Grid& grid, Vec2 offset, std::shared_ptr<const Tilesets> tilesets,
                     LinkedFiles& files)
        : chunks_(layer.chunks), grid_(grid), offset_(offset), tilesets_(std::move(tilesets)) {
        for (const auto& [gid, tile] : layer.tiles) {
            if (!tilesets_->lookOf(gid)) {
                placeholder_ = files.placeholder();
            }
            reach_.include(placeOf(cutoutOf(gid)));
        }
        for (const Chunk& chunk : *chunks_) {
            if (const Box cells = grid_.boundsOf(chunk.cells); !cells.isEmpty() && !reach_.isEmpty()) {
                const Vec2 size = grid_.tileSize();
                bounds_.include(Box{cells.min + offset_, cells.max + offset_}.grown(
                    std::max({0.0, -reach_.min.x, reach_.max.x - size.x, -reach_.min.y - size.y, reach_.max.y})));
            }
        }
    }

    void forEachIn(const Box& area, const std::function<void(const Cutout&)>& visit) const override {
        if (reach_.isEmpty() || area.isEmpty()) {
            return;
        }
        const Box feet{area.min - offset_ - reach_.max, area.max - offset_ - reach_.min};
        const auto paint = [&](const Cell& cell) {
            if (const Vec2 foot = grid_.footOf(cell.column, cell.row); feet.contains(foot)) {
                Cutout cutout = cutoutOf(cell.gid);
                cutout.origin = cutout.origin + foot + offset_;
                visit(cutout);
            }
        };
        const CellRange range = grid_.cellsWithFootIn(feet);
        if (isStoredInPaintingOrder()) {
            forEachCell(range, paint);
            return;
        }
        std::vector<std::pair<std::int64_t, Cell>> cells;
        forEachCell(range,
                    [&](const Cell& cell) { cells.emplace_back(grid_.paintingKey(cell.column, cell.row), cell); });
        std::ranges::sort(cells, {}, &std::pair<std::int64_t, Cell>::first);
        for (const auto& entry : cells) {
            paint(entry.second);
        }
    }

    [[nodiscard]] Box bounds() const override { return bounds_; }

private:
    struct Cell {
        std::int32_t column;
        std::int32_t row;
        std::uint32_t gid;
    };

    static Box placeOf(const Cutout& cutout) {
        const Vec2 start = cutout.origin;
        return boundsOf(Ring{start, start + cutout.across, start + cutout.down, start + cutout.across + cutout.down});
    }

    [[nodiscard]] bool isStoredInPaintingOrder() const {
        const auto key = [&](std::int64_t column, std::int64_t row) { return grid_.paintingKey(column, row); };
        return chunks_->size() == 1 && key(0, 0) < key(1, 0) && key(1, 0) < key(2, 0) && key(2, 0) < key(0, 1);
    }

    template <class Visit> void forEachCell(const CellRange& range, Visit visit) const {
        for (const auto& [cells, gids] : *chunks_) {
            const std::int64_t left = std::max(range.left, cells.left);
            const std::int64_t right = std::min(range.right, cells.right);
            const std::int64_t bottom = left < right ? std::min(range.bottom, cells.bottom) : cells.top;
            for (std::int64_t row = std::max(range.top, cells.top); row < bottom; ++row) {
                const std::int64_t start = (row - cells.top) * (cells.right - cells.left) - cells.left;
                for (std::int64_t column = left; column < right; ++column) {
                    if (const std::uint32_t gid = gids[static_cast<std::size_t>(start + column)];
                        (gid & tileBits) != 0) {
                        visit(Cell{static_cast<std::int32_t>(column), static_cast<std::int32_t>(row), gid});
                    }
                }
            }
        }
    }

    [[nodiscard]] Cutout cutoutOf(std::uint32_t gid) const {
        return cutoutOnFoot(tilesets_->lookOf(gid).value_or(tilesets_->placeholderLook(placeholder_)), gid, grid_);
    }

    std::shared_ptr<const std::vector<Chunk>> chunks_;
    Grid grid_;
    Vec2 offset_;
    std::shared_ptr<const Tilesets> tilesets_;
    std::uint32_t placeholder_ = 0;
    Box reach_; ///< Holds any of the layer's tiles that stands on the origin.
    Box bounds_;
};

} // namespace

Cutout cutoutOnFoot(const TileLook& look, std::uint32_t gid, const Grid& grid) {
    const Vec2 size = look.fitsGrid ? grid.tileSize() : look.size();
    Cutout cutout = look.cutoutIn(size, gid);
    Vec2 center = cutout.origin + (cutout.across + cutout.down) / 2 - Vec2{0, size.y};
    if (grid.orientation() == Orientation::Hexagonal) {
        const double degrees = ((gid & flipsDiagonally) != 0 ? 60 : 0) + ((gid & turns120) != 0 ? 120 : 0);
        cutout.across = turned(cutout.across, degrees);
        cutout.down = turned(cutout.down, degrees);
    } else if ((gid & flipsDiagonally) != 0) {
        // The axes swap before the other two flips, and the tile still stands on the foot.
        const Vec2 sides{std::abs(cutout.across.x), std::abs(cutout.down.y)};
        cutout.across = {0, (gid & flipsDown) != 0 ? -sides.x : sides.x};
        cutout.down = {(gid & flipsAcross) != 0 ? -sides.y : sides.y, 0};
        center = center + Vec2{1, 1} * ((size.y - size.x) / 2);
    }
    cutout.origin = center - (cutout.across + cutout.down) / 2;
    return cutout;
}

std::shared_ptr<const CutoutSource> tileLayerCutouts(const TileLayer& layer, const Grid& grid, Vec2 offset,
                                                     std::shared_ptr<const Tilesets> tilesets, LinkedFiles& files) {
    return std::make_shared<TileLayerCutouts>(layer, grid, offset, std::move(tilesets), files);
}

} // namespace zonesmith::tiled
