#include "zonesmith/routes/free_space.h"

#include "tile.h"
#include "zonesmith/base/disjoint_sets.h"
#include "zonesmith/base/progress.h"

namespace zonesmith::space {
namespace {

Side sideTowards(const Cell& from, const Cell& to) {
    if (from.right == to.left || from.left == to.right) {
        return from.right == to.left ? Right : Left;
    }
    const double x = (std::max(from.left, to.left) + std::min(from.right, to.right)) / 2;
    return from.topAt(x) + from.bottomAt(x) < to.topAt(x) + to.bottomAt(x) ? Bottom : Top;
}

Side opposite(Side side) { return static_cast<Side>(side ^ 1); }

Vec2 pointOn(const Cell& cell, Side side, double along) {
    if (side == Left || side == Right) {
        return {side == Left ? cell.left : cell.right, along};
    }
    return {along, side == Top ? cell.topAt(along) : cell.bottomAt(along)};
}

} // namespace

Area::Area(std::vector<Ring> outlines, Label itsLabel) : rings(std::move(outlines)), label(itsLabel) {
    // Edges that are meant to coincide then do, and leave no slivers.
    constexpr double grain = 1 << 24;
    for (Ring& ring : rings) {
        for (Vec2& vertex : ring) {
            vertex = Vec2{std::floor(vertex.x * grain + 0.5), std::floor(vertex.y * grain + 0.5)} / grain;
            bounds.include(vertex);
        }
    }
}

double FreeSpace::tileSizeFor(const Box& field, std::size_t areaCount) {
    constexpr double areasPerTile = 6;
    const double tiles = 1 + static_cast<double>(areaCount) / areasPerTile;
    const double longer = std::max({field.width(), field.height(), 1.0});
    const double size = std::max({std::sqrt(field.width() * field.height() / tiles), longer / tiles, 1.0});
    return std::ldexp(1.0, std::ilogb(size) + 1);
}

FreeSpace::FreeSpace(const Box& field, double tileSize, std::span<const AreaPtr> areas, const FreeSpace* earlier)
    : tileSize_(tileSize), firstTile_{std::floor(field.min.x / tileSize), std::floor(field.min.y / tileSize)},
      columns_(static_cast<std::uint32_t>(std::floor(field.max.x / tileSize) - firstTile_.x + 1)),
      rows_(static_cast<std::uint32_t>(std::floor(field.max.y / tileSize) - firstTile_.y + 1)) {
    std::vector<std::vector<const AreaPtr*>> shares(std::size_t{columns_} * rows_);
    for (const AreaPtr& area : areas) {
        forEachTileIn(area->bounds, [&](std::uint32_t tile) { shares[tile].push_back(&area); });
    }
    const auto pointee = [](const AreaPtr* area) -> const AreaPtr& { return *area; };
    tiles_.resize(shares.size());
    for (std::uint32_t tile = 0; tile < tiles_.size(); ++tile) {
        const Box box = boxOfTile(tile);
        if (earlier && earlier->tileSize_ == tileSize_) {
            earlier->forEachTileIn({box.center(), box.center()}, [&](std::uint32_t twin) {
                if (std::ranges::equal(shares[tile], earlier->tiles_[twin]->areas, {}, pointee)) {
                    tiles_[tile] = earlier->tiles_[twin];
                }
            });
        }
        if (!tiles_[tile]) {
            reportProgress(tile, tiles_.size());
            std::vector<AreaPtr> own(shares[tile].size());
            std::ranges::transform(shares[tile], own.begin(), pointee);
            tiles_[tile] = std::make_shared<const Tile>(box, std::move(own));
        }
    }
    joinTiles();
}

void FreeSpace::joinTiles() {
    firstParts_ = {0};
    for (const auto& tile : tiles_) {
        firstParts_.push_back(firstParts_.back() + static_cast<std::uint32_t>(tile->labelsOfParts.size()));
        cellCount_ += tile->cells.size();
    }
    DisjointSets joined(firstParts_.back());
    const auto joinTo = [&](std::uint32_t first, Side side, std::uint32_t second) {
        joinAlong(side, tiles_[first]->cells, tiles_[first]->rim[side], tiles_[second]->cells,
                  tiles_[second]->rim[opposite(side)], hairIn(boxOfTile(first)), [&](std::uint32_t a, std::uint32_t b) {
                      const auto& [from, to] = bridges_.emplace_back(CellRef{first, a}, CellRef{second, b});
                      if (labelsOf(from) == labelsOf(to)) {
                          joined.join(partOf(from), partOf(to));
                      }
                  });
    };
    for (std::uint32_t tile = 0; tile < tiles_.size(); ++tile) {
        if ((tile + 1) % columns_ != 0) {
            joinTo(tile, Right, tile + 1);
        }
        if (tile + columns_ < tiles_.size()) {
            joinTo(tile, Bottom, tile + columns_);
        }
    }
    regions_ = joined.groups();
    regionCount_ = regions_.empty() ? 0 : std::ranges::max(regions_) + 1;
}

Box FreeSpace::boxOfTile(std::uint32_t tile) const {
    const std::uint32_t row = tile / columns_;
    const Vec2 corner = firstTile_ + Vec2{static_cast<double>(tile % columns_), static_cast<double>(row)};
    return {corner * tileSize_, (corner + Vec2{1, 1}) * tileSize_};
}

void FreeSpace::forEachTileIn(const Box& area, const std::function<void(std::uint32_t)>& visit) const {
    const auto numberAt = [this](double at, double first, std::uint32_t count) {
        return static_cast<std::int64_t>(std::clamp<double>(std::floor(at / tileSize_) - first, -1, count));
    };
    const std::int64_t firstColumn = std::max<std::int64_t>(numberAt(area.min.x, firstTile_.x, columns_), 0);
    const std::int64_t lastColumn = std::min<std::int64_t>(numberAt(area.max.x, firstTile_.x, columns_), columns_ - 1);
    const std::int64_t lastRow = std::min<std::int64_t>(numberAt(area.max.y, firstTile_.y, rows_), rows_ - 1);
    for (std::int64_t row = std::max<std::int64_t>(numberAt(area.min.y, firstTile_.y, rows_), 0); row <= lastRow;
         ++row) {
        for (std::int64_t column = firstColumn; column <= lastColumn; ++column) {
            visit(static_cast<std::uint32_t>(row * columns_ + column));
        }
    }
}

const Cell& FreeSpace::operator[](CellRef cell) const { return tiles_[cell.tile]->cells[cell.cell]; }

std::uint32_t FreeSpace::partOf(CellRef cell) const {
    return firstParts_[cell.tile] + tiles_[cell.tile]->parts[cell.cell];
}

const std::vector<Label>& FreeSpace::labelsOf(CellRef cell) const {
    const Tile& tile = *tiles_[cell.tile];
    return tile.labelsOfParts[tile.parts[cell.cell]];
}

bool FreeSpace::anyCellIn(const Box& area, const std::function<bool(CellRef)>& visit) const {
    bool isFound = false;
    forEachTileIn(area, [&](std::uint32_t tile) {
        const std::vector<Cell>& cells = tiles_[tile]->cells;
        for (std::uint32_t cell = 0; cell < cells.size() && !isFound; ++cell) {
            isFound = cells[cell].bounds().intersects(area) && visit({tile, cell});
        }
    });
    return isFound;
}

std::optional<Location> FreeSpace::locate(Vec2 point) const {
    std::optional<Location> found;
    anyCellIn({point, point}, [&](CellRef cell) {
        found = (*this)[cell].contains(point) ? std::optional(Location{cell, point}) : std::nullopt;
        return found.has_value();
    });
    return found;
}

std::vector<Threshold> FreeSpace::thresholds() const {
    std::vector<Threshold> all;
    const auto consider = [&](CellRef from, CellRef to) {
        if (regionOf(from) != regionOf(to)) {
            all.push_back({from, to});
        }
    };
    for (std::uint32_t tile = 0; tile < tiles_.size(); ++tile) {
        for (std::uint32_t cell = 0; cell < tiles_[tile]->cells.size(); ++cell) {
            for (const std::uint32_t other : tiles_[tile]->neighboursOf(cell)) {
                if (cell < other) {
                    consider({tile, cell}, {tile, other});
                }
            }
        }
    }
    for (const auto& [from, to] : bridges_) {
        consider(from, to);
    }
    return all;
}

Segment FreeSpace::sideBetween(CellRef from, CellRef to) const {
    const Cell& cell = (*this)[from];
    const Side side = sideTowards(cell, (*this)[to]);
    const auto own = reachOf(cell, side);
    const auto other = reachOf((*this)[to], opposite(side));
    const Vec2 first = pointOn(cell, side, std::max(own.first, other.first));
    const Vec2 last = pointOn(cell, side, std::min(own.second, other.second));
    return side == Right || side == Top ? Segment{first, last} : Segment{last, first};
}

void FreeSpace::listNeighbours(CellRef cell, std::vector<CellRef>& neighbours) const {
    neighbours.clear();
    for (const std::uint32_t other : tiles_[cell.tile]->neighboursOf(cell.cell)) {
        neighbours.push_back({cell.tile, other});
    }
    const Box box = boxOfTile(cell.tile);
    const double hair = hairIn(box);
    if (box.grown(-2 * hair).contains((*this)[cell].bounds())) {
        return;
    }
    // Bridges are listed by their first tile: this one, or the one to the left or above.
    const auto firstTileOf = [](const auto& bridge) { return bridge.first.tile; };
    for (const std::uint32_t tile : {cell.tile, cell.tile - 1, columns_ > 1 ? cell.tile - columns_ : ~0U}) {
        for (const auto& [first, second] : std::ranges::equal_range(bridges_, tile, {}, firstTileOf)) {
            if (first == cell || second == cell) {
                neighbours.push_back(first == cell ? second : first);
            }
        }
    }
}

std::vector<Segment> FreeSpace::limitsOf(Region region) const {
    std::vector<Segment> limits;
    std::vector<CellRef> neighbours;
    std::vector<std::pair<double, double>> openings;
    const auto addSide = [&](const Cell& cell, Side side) {
        openings.clear();
        for (const CellRef other : neighbours) {
            if (sideTowards(cell, (*this)[other]) == side) {
                openings.push_back(reachOf((*this)[other], opposite(side)));
            }
        }
        std::ranges::sort(openings);
        auto [from, end] = reachOf(cell, side);
        openings.emplace_back(end, end);
        for (const auto& [first, last] : openings) {
            if (constexpr double shortest = 1e-6; first - from > shortest) {
                limits.push_back({pointOn(cell, side, from), pointOn(cell, side, first)});
            }
            from = std::max(from, last);
        }
    };
    for (std::uint32_t tile = 0; tile < tiles_.size(); ++tile) {
        stopIfCancelled();
        for (std::uint32_t cell = 0; cell < tiles_[tile]->cells.size(); ++cell) {
            if (regionOf({tile, cell}) == region) {
                listNeighbours({tile, cell}, neighbours);
                for (const Side side : {Left, Right, Top, Bottom}) {
                    addSide(tiles_[tile]->cells[cell], side);
                }
            }
        }
    }
    return limits;
}

} // namespace zonesmith::space
