#include "leaves.h"

#include "grid_plan.h"
#include "zonesmith/geometry/predicates.h"

#include <bit>
#include <numeric>

// Why a leaf is never wrong. A leaf is 2^16 a side, and |a| + |b| < 2^15.
//
// - A point's x and y are each off by less than 1.1, which costs less than 36,100.
// - Cutting a and b to whole numbers costs less than 2^16.
// - No vertex lies beyond 2^30 leaves, so doubles place an edge to 2^-19 of a leaf, which costs less than 4,100.
// - Together that is less than `sumError`. Each word is raised by that, and by less than one step more to carry its
// zone.
// - A convex piece that meets a box is bounded there only by the edges that meet the box. Both are judged on a box
//   that is grown by far more than any rounding, and the second on a larger one than the first.

namespace zonesmith::point_index {
namespace {

constexpr double leavesAPiece = 4.8;
constexpr double leavesASparsePiece = 4.5; // The bits of occupied cells take the rest.
constexpr double piecesABlock = 9;
constexpr std::size_t mostVisitsAPiece = 100;
constexpr std::uint32_t mostZonesInLeaves = 1U << 21U;
constexpr std::uint32_t longestBlockSide = 1024;
constexpr double leafSize = 65536;
constexpr double leafNormalSize = 32000;
constexpr double sumError = 0x1p17;
constexpr double leafMargin = 0x1p-12; // In leaves.
constexpr std::size_t cellsInCache = 1U << 17U;
constexpr double mostOccupiedShare = 0.4;
constexpr std::uint8_t leafInDoubt = 0xFF;

/// Whole numbers from `first` up to but not including `end`.
struct Span {
    std::uint32_t first;
    std::uint32_t end;
};

/// Those of `count` unit steps that come near the stretch from `low` to `high`.
Span stepsNear(double low, double high, std::uint32_t count) {
    const auto held = [&](double value) { return static_cast<std::uint32_t>(std::clamp<double>(value, 0, count)); };
    return {held(low - leafMargin), held(high + leafMargin + 1)};
}

/// Around the part of a convex outline that lies between two heights.
Box partBetween(std::span<const Vec2> outline, double top, double bottom) {
    Box part;
    Vec2 from = outline.back();
    for (const Vec2 to : outline) {
        if (to.y >= top && to.y <= bottom) {
            part.include(to);
        }
        for (const double y : {top, bottom}) {
            if ((from.y < y) != (to.y < y)) {
                part.include(Vec2{from.x + (to.x - from.x) * ((y - from.y) / (to.y - from.y)), y});
            }
        }
        from = to;
    }
    return part;
}

class LeafBuilder {
public:
    LeafBuilder(Leaves& leaves, std::span<const Piece> pieces) : made_(leaves), pieces_(pieces) {}

    bool build(const Grid& grid, Vec2 middle, std::span<const Sieve> sieves, std::span<const Footprint> footprints) {
        made_.start = Vec2{grid.across.start, grid.down.start} + middle;
        made_.perPixel = Vec2{grid.across.perPixel, grid.down.perPixel} * Leaves::blockSize;
        made_.columns = grid.columns;
        rows_ = grid.down.count();
        made_.end = Vec2{1.0 * made_.columns, 1.0 * rows_} * Leaves::blockSize;
        made_.zoneMask = std::bit_ceil(sieves.back().zone + 1) - 1;
        wordStep_ = 2 * (made_.zoneMask + 1);
        made_.band = static_cast<std::int32_t>(2 * sumError + wordStep_);
        const bool isSparse = isMostlyEmpty(footprints);
        if (!divideBlocks(isSparse ? leavesASparsePiece : leavesAPiece)) {
            return false;
        }
        for (std::size_t piece = 0; piece < pieces_.size(); ++piece) {
            addPiece(piece, sieves[piece].zone);
            if (visits_ > mostVisitsAPiece * pieces_.size()) {
                return false;
            }
        }
        if (std::ranges::count(used_, leafInDoubt) >= std::ssize(used_) / 5) {
            return false;
        }
        if (isSparse) {
            markOccupied();
        }
        return true;
    }

private:
    /// As most real maps are.
    [[nodiscard]] bool isMostlyEmpty(std::span<const Footprint> footprints) const {
        double area = 0;
        for (const Footprint& footprint : footprints) {
            area += footprint.area;
        }
        return area <= mostOccupiedShare * (made_.end.x / made_.perPixel.x) * (made_.end.y / made_.perPixel.y);
    }

    void markOccupied() {
        // A small level gets finer cells, while they stay within the processor's nearest cache.
        std::uint32_t side = 32;
        while (side < 256 && 4 * made_.blocks.size() * side * side <= cellsInCache) {
            side *= 2;
        }
        made_.cellShift = static_cast<std::uint32_t>(32 - std::countr_zero(side));
        made_.wordsARow = made_.columns * (side / 32);
        std::vector<std::uint32_t> words(std::size_t{made_.wordsARow} * rows_ * side);
        for (std::size_t piece = 0; piece < pieces_.size(); ++piece) {
            markCells(piece, side, words);
        }
        double marked = 0;
        for (const std::uint32_t word : words) {
            marked += std::popcount(word);
        }
        made_.occupiedShare = marked / (32 * static_cast<double>(words.size()));
        if (made_.occupiedShare <= mostOccupiedShare) {
            made_.occupied = std::move(words);
        }
    }

    /// In blocks.
    struct Edge {
        Vec2 normal; ///< Inward, and of size 1 by the sum of its sides.
        double offset = 0;
        Box bounds;
    };

    [[nodiscard]] Vec2 inBlocks(Vec2 point) const { return made_.placeOf(point) * (1 / Leaves::blockSize); }

    template <class Visit> void forEachBlock(const Box& bounds, Visit visit) {
        const Span across = stepsNear(bounds.min.x, bounds.max.x, made_.columns);
        const Span down = stepsNear(bounds.min.y, bounds.max.y, rows_);
        const std::size_t count = std::size_t{across.end - across.first} * (down.end - down.first);
        visits_ += count;
        for (std::uint32_t row = down.first; row < down.end; ++row) {
            for (std::uint32_t column = across.first; column < across.end; ++column) {
                visit(std::size_t{row} * made_.columns + column, Vec2{1.0 * column, 1.0 * row}, count);
            }
        }
    }

    void markCells(std::size_t piece, std::uint32_t side, std::span<std::uint32_t> words) const {
        const Box bounds{bounds_[piece].min * side, bounds_[piece].max * side};
        const bool byBounds = pieces_[piece].circle != nullptr ||
                              std::max({-bounds.min.x, -bounds.min.y, bounds.max.x, bounds.max.y}) > 0x1p30;
        std::array<Vec2, Sieve::lanes> corners;
        const auto outline = std::span(corners).first(pieces_[piece].outline.size());
        std::ranges::transform(pieces_[piece].outline, outline.begin(),
                               [&](Vec2 corner) { return inBlocks(corner) * side; });
        const Span down = stepsNear(bounds.min.y, bounds.max.y, rows_ * side);
        for (std::uint32_t row = down.first; row < down.end; ++row) {
            const Box part = byBounds ? bounds : partBetween(outline, row - leafMargin, row + 1 + leafMargin);
            const Span across = stepsNear(part.min.x, part.max.x, made_.columns * side);
            for (std::uint32_t column = across.first; column < across.end; ++column) {
                words[std::size_t{row} * made_.wordsARow + column / 32] |= 1U << column % 32;
            }
        }
    }

    bool divideBlocks(double leavesEach) {
        std::vector<float> loads(std::size_t{made_.columns} * rows_);
        bounds_.reserve(pieces_.size());
        for (const Piece& piece : pieces_) {
            const Box bounds = piece.circle ? boundsOf(*piece.circle) : boundsOf(piece.outline);
            bounds_.push_back({inBlocks(bounds.min), inBlocks(bounds.max)});
            forEachBlock(bounds_.back(), [&](std::size_t block, Vec2, std::size_t count) {
                loads[block] += 1 / static_cast<float>(count);
            });
            if (visits_ > mostVisitsAPiece * pieces_.size()) {
                return false;
            }
        }
        const double allowed = leavesEach * pieces_.size();
        made_.blocks.resize(loads.size());
        double perLoad = leavesEach;
        std::uint32_t total = 0;
        do {
            total = 0;
            for (std::size_t block = 0; block < loads.size(); ++block) {
                const double side = std::clamp<double>(std::sqrt(loads[block] * perLoad) + 0.5, 1, longestBlockSide);
                made_.blocks[block] = {total, static_cast<std::uint32_t>(side)};
                total += made_.blocks[block].side * made_.blocks[block].side;
            }
            perLoad *= 0.99 * allowed / total;
        } while (total > allowed);
        Leaf empty{};
        empty.words.fill(-1);
        made_.leaves.assign(total, empty);
        used_.assign(total, 0);
        return true;
    }

    void findEdges(std::span<const Vec2> outline) {
        const int firstTurn = orientation(outline[0], outline[1], outline[2]);
        const double inward = firstTurn != 0 ? firstTurn : windingOf(outline);
        edgeCount_ = 0;
        Vec2 from = outline.back();
        for (const Vec2 to : outline) {
            const Vec2 normal{(from.y - to.y) * made_.perPixel.y, (to.x - from.x) * made_.perPixel.x};
            if (const double size = std::abs(normal.x) + std::abs(normal.y); size > 0) {
                const Vec2 unit = normal * (inward / size);
                edges_[edgeCount_++] = {unit, -dot(unit, inBlocks(from)), Box::spanning(inBlocks(from), inBlocks(to))};
            }
            from = to;
        }
    }

    void addPiece(std::size_t number, std::uint32_t zone) {
        const Piece& piece = pieces_[number];
        const Box& bounds = bounds_[number];
        const double farthest = std::max({-bounds.min.x, -bounds.min.y, bounds.max.x, bounds.max.y});
        if (!piece.circle) {
            findEdges(piece.outline);
        }
        forEachBlock(bounds, [&](std::size_t block, Vec2 corner, std::size_t) {
            const auto [firstLeaf, side] = made_.blocks[block];
            const double size = 1.0 / side;
            const Span across = stepsNear((bounds.min.x - corner.x) * side, (bounds.max.x - corner.x) * side, side);
            const Span down = stepsNear((bounds.min.y - corner.y) * side, (bounds.max.y - corner.y) * side, side);
            visits_ += std::size_t{across.end - across.first} * (down.end - down.first);
            for (std::uint32_t row = down.first; row < down.end; ++row) {
                const unsigned edgesInRow = edgesNear(&Vec2::y, corner.y + (row + 0.5) * size, size);
                for (std::uint32_t column = across.first; column < across.end; ++column) {
                    const std::uint32_t leaf = firstLeaf + row * side + column;
                    const Vec2 center = corner + Vec2{column + 0.5, row + 0.5} * size;
                    if (farthest * side > 0x1p30) {
                        giveUp(leaf);
                    } else if (piece.circle) {
                        addCircle(leaf, center, size, *piece.circle, zone);
                    } else {
                        addPolygon(leaf, center, side, edgesInRow & edgesNear(&Vec2::x, center.x, size), zone);
                    }
                }
            }
        });
    }

    /// A bit for each edge whose bounds come near a row or column of leaves.
    [[nodiscard]] unsigned edgesNear(double Vec2::* axis, double center, double size) const {
        const double reach = (0.5 + 2 * leafMargin) * size;
        unsigned edges = 0;
        for (std::size_t i = 0; i < edgeCount_; ++i) {
            const Box& bounds = edges_[i].bounds;
            edges |= static_cast<unsigned>(std::max(bounds.min.*axis - center, center - bounds.max.*axis) <= reach)
                     << i;
        }
        return edges;
    }

    void addPolygon(std::uint32_t leaf, Vec2 center, double side, unsigned nearEdges, std::uint32_t zone) {
        const double reach = (0.5 + leafMargin) / side;
        std::array<double, Sieve::lanes> depths;
        unsigned crossing = 0;
        double least = 0;
        for (std::size_t i = 0; i < edgeCount_; ++i) {
            depths[i] = dot(edges_[i].normal, center) + edges_[i].offset;
            least = std::min(least, depths[i]);
            crossing |= static_cast<unsigned>(depths[i] <= reach) << i;
        }
        if (least < -reach) {
            return;
        }
        crossing &= nearEdges;
        if (crossing == 0) {
            addCover(leaf, zone);
        }
        for (; crossing != 0; crossing &= crossing - 1) {
            const auto i = static_cast<std::size_t>(std::countr_zero(crossing));
            addLane(leaf, edges_[i].normal * leafNormalSize, depths[i] * side * (leafSize * leafNormalSize), zone);
        }
        endPiece(leaf);
    }

    void addCircle(std::uint32_t leaf, Vec2 center, double size, const Shape& circle, std::uint32_t zone) {
        const Vec2 apart = center - inBlocks(circle.center);
        const double reach = (0.5 + leafMargin) * size;
        const auto squaredRadii = [&](double further) {
            const Vec2 pixels{std::max(0.0, std::abs(apart.x) + further) * Leaves::blockSize / made_.perPixel.x,
                              std::max(0.0, std::abs(apart.y) + further) * Leaves::blockSize / made_.perPixel.y};
            return dot(pixels, pixels) / (circle.radius * circle.radius);
        };
        if (squaredRadii(reach) < 1 - 1e-9) {
            addCover(leaf, zone);
            endPiece(leaf);
        } else if (squaredRadii(-reach) <= 1 + 1e-9) {
            giveUp(leaf);
        }
    }

    void addCover(std::uint32_t leaf, std::uint32_t zone) { addLane(leaf, {}, 0x1p30, zone); }

    void addLane(std::uint32_t leaf, Vec2 normal, double offset, std::uint32_t zone) {
        const std::size_t lane = used_[leaf];
        if (lane >= Leaf::lanes) {
            giveUp(leaf);
            return;
        }
        // The least word from there up that ends in this zone. Marking the last lane adds 1, which the error allows
        // for.
        const auto lowest = static_cast<std::uint32_t>(static_cast<std::int32_t>(offset + (sumError - 2)));
        Leaf& target = made_.leaves[leaf];
        target.normals[2 * lane] = static_cast<std::int16_t>(normal.x);
        target.normals[2 * lane + 1] = static_cast<std::int16_t>(normal.y);
        target.words[lane] = static_cast<std::int32_t>(lowest + ((2 * zone - lowest) & (wordStep_ - 1)));
        ++used_[leaf];
    }

    void endPiece(std::uint32_t leaf) {
        if (used_[leaf] != leafInDoubt) {
            made_.leaves[leaf].words[used_[leaf] - 1U] |= 1;
        }
    }

    void giveUp(std::uint32_t leaf) {
        used_[leaf] = leafInDoubt;
        made_.leaves[leaf] = {};
    }

    Leaves& made_;
    std::span<const Piece> pieces_;
    std::vector<Box> bounds_;
    std::vector<std::uint8_t> used_; ///< Lanes, for each leaf.
    std::array<Edge, Sieve::lanes> edges_;
    std::size_t edgeCount_ = 0;
    std::size_t visits_ = 0;
    std::uint32_t rows_ = 0;
    std::uint32_t wordStep_ = 0;
};

} // namespace

Leaves Leaves::of(std::span<const Piece> pieces, std::span<const Sieve> sieves, std::span<const Footprint> footprints,
                  Vec2 middle) {
    if (pieces.empty() || sieves.back().zone >= mostZonesInLeaves ||
        pieces.size() >= 8 * std::size_t{mostZonesInLeaves}) {
        return {};
    }
    std::vector<std::uint32_t> all(pieces.size());
    std::iota(all.begin(), all.end(), 0U);
    const Box everywhere = Box::around({}, std::numeric_limits<double>::infinity());
    const Grid grid = GridPlan(footprints, all, everywhere).gridOf(pieces.size() / piecesABlock);
    // On a finer grid, reading tiny coordinates as 0, or the rounding of a circle's bounds, could matter.
    const double finest = std::max(grid.across.perPixel, grid.down.perPixel);
    if (finest * (1 + std::abs(middle.x) + std::abs(middle.y)) > 0x1p26) {
        return {};
    }
    Leaves leaves;
    return LeafBuilder(leaves, pieces).build(grid, middle, sieves, footprints) ? std::move(leaves) : Leaves{};
}

} // namespace zonesmith::point_index
