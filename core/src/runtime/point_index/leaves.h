#pragma once

#include "grids.h"
#include "large_pages.h"
#include "zonesmith/geometry/shape.h"

namespace zonesmith::point_index {

/// All that decides a small box of the level, in one cache line. A lane is one edge that crosses the box, or a piece
/// that covers it, and a piece's lanes lie side by side.
///
/// A lane's sum is `a x + b y + word`, for a point's 16-bit place in the box. Below 0 the point is surely outside the
/// edge, and from `Leaves::band` on it is surely inside and off it.
struct alignas(64) Leaf {
    static constexpr std::size_t lanes = 8;

    std::array<std::int16_t, 2 * lanes> normals; ///< a and b in turn.
    /// The edge's offset in the high bits, then the zone, then whether this is the piece's last lane.
    std::array<std::int32_t, lanes> words;
};

static_assert(sizeof(Leaf) == 64);

/// A point's leaf, and its place there: x in the low half and y in the high one, both signed.
struct LeafPlace {
    const Leaf* leaf;
    std::uint32_t xy;
};

/// A convex piece of a zone.
struct Piece {
    const Shape* circle = nullptr;
    std::span<const Vec2> outline;
};

/// A short cut that answers most points from one cache line: an even grid of blocks, each divided into leaves by its
/// own load. A leaf that is too crowded, or that a circle crosses, leaves every point in doubt.
struct Leaves {
    /// A block's size, in the units of a place.
    static constexpr double blockSize = 0x1p32;

    struct Block {
        std::uint32_t firstLeaf = 0;
        std::uint32_t side = 1;
    };

    Vec2 start;
    Vec2 perPixel;
    Vec2 end; ///< In the units of a place. 0 when there are no leaves.
    std::uint32_t columns = 0;
    std::uint32_t zoneMask = 0;
    std::int32_t band = 0;
    std::vector<Block> blocks;
    std::vector<Leaf, LargePages<Leaf>> leaves;
    /// A bit for each cell of an even grid, row by row: whether a piece comes near. Only where few do.
    std::vector<std::uint32_t> occupied;
    std::uint32_t cellShift = 0; ///< From a place to its cell.
    std::uint32_t wordsARow = 0;
    double occupiedShare = 1;

    /// Makes none where they would not pay, as under deep overlap. Footprints are measured from `middle`.
    [[nodiscard]] static Leaves of(std::span<const Piece> pieces, std::span<const Sieve> sieves,
                                   std::span<const Footprint> footprints, Vec2 middle);

    [[nodiscard]] Vec2 placeOf(Vec2 point) const {
        return {(point.x - start.x) * perPixel.x, (point.y - start.y) * perPixel.y};
    }
    [[nodiscard]] bool covers(Vec2 place) const {
        return place.x >= 0 && place.x < end.x && place.y >= 0 && place.y < end.y;
    }

    /// `place` must be covered, and `occupied` not empty.
    [[nodiscard]] bool isOccupied(Vec2 place) const {
        const auto x = static_cast<std::uint64_t>(static_cast<std::int64_t>(place.x)) >> cellShift;
        const auto y = static_cast<std::uint64_t>(static_cast<std::int64_t>(place.y)) >> cellShift;
        return (occupied[y * wordsARow + (x >> 5U)] >> (x & 31U) & 1U) != 0;
    }

    /// `place` must be covered.
    [[nodiscard]] LeafPlace leafAt(Vec2 place) const {
        constexpr std::uint64_t fraction = 0xFFFFFFFFU;
        const auto x = static_cast<std::uint64_t>(static_cast<std::int64_t>(place.x));
        const auto y = static_cast<std::uint64_t>(static_cast<std::int64_t>(place.y));
        const Block block = blocks[(y >> 32U) * columns + (x >> 32U)];
        const std::uint64_t across = (x & fraction) * block.side;
        const std::uint64_t down = (y & fraction) * block.side;
        return {leaves.data() + block.firstLeaf + (down >> 32U) * block.side + (across >> 32U),
                (static_cast<std::uint32_t>(across) >> 16U | (static_cast<std::uint32_t>(down) & 0xFFFF0000U)) ^
                    0x80008000U};
    }
};

} // namespace zonesmith::point_index
