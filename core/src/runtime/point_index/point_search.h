#pragma once

#include "../fetch_ahead.h"
#include "depth.h"
#include "point_index.h"

#include <cstring>

namespace zonesmith {

/// The queries of a PointIndex. They are always inlined, so as to be compiled for their caller's instruction set.
///
/// Whether a piece holds a point is too random to predict, so a batch does not branch on it. Pieces of one zone share
/// only their boundaries, so only the exact test can find a zone twice.
template <class Depth> class PointSearch {
public:
    ZONESMITH_INLINE static std::size_t one(const PointIndex& index, double x, double y,
                                            std::span<std::uint32_t> found) {
        const Vec2 offset{x - index.middle_.x, y - index.middle_.y};
        const RoughPoint rough = roughly(offset);
        const Sieve* const sieves = index.sieves_.data();
        std::size_t count = 0;
        std::uint32_t last = 0;
        for (const std::uint32_t piece : index.grids_.piecesAt(offset)) {
            const Sieve& sieve = sieves[piece];
            const int depth = Depth::of(sieve, rough);
            if (depth < 0) {
                continue;
            }
            if (isInDoubt(sieve, depth)) [[unlikely]] {
                if ((count > 0 && last == sieve.zone) || !index.holdsExactly(piece, {x, y})) {
                    continue;
                }
            }
            last = sieve.zone;
            if (count < found.size()) {
                found[count] = last;
            }
            ++count;
        }
        return count;
    }

    /// Takes a group of points through each stage in turn, so that their waits for memory overlap.
    ZONESMITH_INLINE static std::size_t many(const PointIndex& index, std::span<const Vec2> points,
                                             std::span<std::uint32_t> found, std::span<std::uint32_t> starts) {
        Group group;
        std::size_t total = 0;
        for (std::size_t done = 0; done < points.size();) {
            const std::span<const Vec2> next = points.subspan(done, std::min(mostPoints, points.size() - done));
            locate(index, next, group);
            for (std::size_t first = 0; first < next.size();) {
                const std::size_t end = pairUp(index, next, first, group);
                const std::span<std::uint32_t> rest = found.subspan(std::min(total, found.size()));
                if (end == first) {
                    // More pieces than a group has room for.
                    if (!starts.empty()) {
                        starts[done + first] = static_cast<std::uint32_t>(total);
                    }
                    total += one(index, next[first].x, next[first].y, rest);
                    ++first;
                    continue;
                }
                const std::size_t hits = sift(index, next, group);
                std::copy_n(group.zones.begin(), std::min(hits, rest.size()), rest.begin());
                if (!starts.empty()) {
                    for (std::size_t i = first; i < end; ++i) {
                        starts[done + i] = static_cast<std::uint32_t>(total + group.hitsBefore[group.firstPair[i]]);
                    }
                }
                total += hits;
                first = end;
            }
            done += next.size();
        }
        if (!starts.empty()) {
            starts[points.size()] = static_cast<std::uint32_t>(total);
        }
        return total;
    }

private:
    using Grids = point_index::Grids;
    using RoughPoint = point_index::RoughPoint;
    using Sieve = point_index::Sieve;

    static constexpr std::size_t mostPoints = 128;
    static constexpr std::size_t mostPairs = 512;
    static constexpr std::size_t lookAhead = 16;

    /// Some points, and their pairs with the pieces that may hold them.
    struct Group {
        std::array<RoughPoint, mostPoints> rough;
        std::array<std::uint32_t, mostPoints> cells;
        std::array<std::uint32_t, mostPoints> firstPair;
        std::size_t pairs;
        std::array<std::uint32_t, mostPairs + lookAhead> pieces;
        std::array<std::uint8_t, mostPairs + Grids::shortList> points;
        std::array<std::uint32_t, mostPairs + 1> hitsBefore;
        std::array<std::uint32_t, mostPairs> zones;
    };

    /// What is not a number becomes a place far outside every zone.
    ZONESMITH_INLINE static RoughPoint roughly(Vec2 offset) {
#ifdef ZONESMITH_HAS_SSE2
        // Vector code already reads it so.
        if constexpr (!std::is_same_v<Depth, point_index::PortableDepth>) {
            return {static_cast<float>(offset.x), static_cast<float>(offset.y)};
        }
#endif
        const auto rounded = [](double value) { return static_cast<float>(std::min(1e30, std::max(-1e30, value))); };
        return {rounded(offset.x), rounded(offset.y)};
    }

    ZONESMITH_INLINE static bool isInDoubt(const Sieve& sieve, int depth) {
        return static_cast<unsigned>(depth) < static_cast<unsigned>(sieve.band());
    }

    ZONESMITH_INLINE static void locate(const PointIndex& index, std::span<const Vec2> points, Group& group) {
        const point_index::Grid top = index.grids_.top;
        const Vec2 middle = index.middle_;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Vec2 offset = points[i] - middle;
            group.rough[i] = roughly(offset);
            group.cells[i] = top.cellAt(offset);
        }
        const std::uint32_t* const starts = index.grids_.starts.data();
        const std::uint32_t* const lists = index.grids_.lists.data();
        for (std::size_t i = 0; i < points.size(); ++i) {
            fetchAhead(lists + starts[group.cells[i]]);
        }
    }

    /// Pairs the points from `first` on while there is room, and returns the first that it left.
    ZONESMITH_INLINE static std::size_t pairUp(const PointIndex& index, std::span<const Vec2> points, std::size_t first,
                                               Group& group) {
        const std::uint32_t* const starts = index.grids_.starts.data();
        const std::uint32_t* const lists = index.grids_.lists.data();
        std::size_t pairs = 0;
        std::size_t i = first;
        for (; i < points.size() && pairs + Grids::shortList <= mostPairs; ++i) {
            const std::uint32_t* const start = starts + group.cells[i];
            std::size_t size = start[1] - start[0];
            if (size <= Grids::shortList) [[likely]] {
                // Copying too much costs less than counting.
                std::memcpy(&group.pieces[pairs], lists + start[0], Grids::shortList * sizeof(std::uint32_t));
                std::memset(&group.points[pairs], static_cast<int>(i), Grids::shortList);
            } else {
                const std::span<const std::uint32_t> list = index.grids_.piecesAt(points[i] - index.middle_);
                size = list.size();
                if (pairs + size > mostPairs) {
                    break;
                }
                std::ranges::copy(list, &group.pieces[pairs]);
                std::memset(&group.points[pairs], static_cast<int>(i), size);
            }
            group.firstPair[i] = static_cast<std::uint32_t>(pairs);
            pairs += size;
        }
        std::fill_n(&group.pieces[pairs], lookAhead, 0U);
        group.pairs = pairs;
        return i;
    }

    /// Returns the number of hits.
    ZONESMITH_INLINE static std::size_t sift(const PointIndex& index, std::span<const Vec2> points, Group& group) {
        const Sieve* const sieves = index.sieves_.data();
        const std::size_t pairs = group.pairs;
        for (std::size_t pair = 0; pair < lookAhead; ++pair) {
            fetchAhead(sieves + group.pieces[pair]);
        }
        std::uint32_t hits = 0;
        for (std::size_t pair = 0; pair < pairs; ++pair) {
            fetchAhead(sieves + group.pieces[pair + lookAhead]);
            const Sieve& sieve = sieves[group.pieces[pair]];
            int depth = Depth::of(sieve, group.rough[group.points[pair]]);
            group.hitsBefore[pair] = hits;
            group.zones[hits] = sieve.zone;
            if (isInDoubt(sieve, depth)) [[unlikely]] {
                depth = isNewHit(index, points, group, pair) ? 0 : -1;
            }
            hits += depth >= 0 ? 1 : 0;
        }
        group.hitsBefore[pairs] = hits;
        return hits;
    }

    ZONESMITH_NO_INLINE static bool isNewHit(const PointIndex& index, std::span<const Vec2> points, const Group& group,
                                             std::size_t pair) {
        const std::size_t point = group.points[pair];
        const std::uint32_t hits = group.hitsBefore[pair];
        const bool isKnown =
            hits > group.hitsBefore[group.firstPair[point]] && group.zones[hits - 1] == group.zones[hits];
        return !isKnown && index.holdsExactly(group.pieces[pair], points[point]);
    }
};

} // namespace zonesmith
