#pragma once

#include "lane_signs.h"
#include "lane_zones.h"
#include "point_search.h"

namespace zonesmith {

/// Queries by the leaves, which hand the points that they can't decide to the grids. Always inlined, as PointSearch is.
template <class Depth> class LeafSearch {
public:
    ZONESMITH_INLINE static std::size_t one(const PointIndex& index, double x, double y,
                                            std::span<std::uint32_t> found) {
        const point_index::Leaves& leaves = index.leaves_;
        const Vec2 place = leaves.placeOf({x, y});
        if (leaves.covers(place)) [[likely]] {
            const point_index::LeafPlace at = leaves.leafAt(place);
            const point_index::LaneSigns signs = point_index::signsIn<Depth>(at, leaves.band);
            if (signs.isSure()) [[likely]] {
                const unsigned hits = signs.hits();
                if (found.size() >= Leaf::lanes) [[likely]] {
                    point_index::putZones<Depth>(*at.leaf, hits, leaves.zoneMask, found.data());
                } else {
                    point_index::putZonesOneByOne(*at.leaf, hits, leaves.zoneMask, found);
                }
                return static_cast<std::size_t>(std::popcount(hits));
            }
        }
        return index.byGrids_.one(index, x, y, found);
    }

    /// Takes a group of points through each stage in turn, so that their waits for memory overlap.
    ZONESMITH_INLINE static std::size_t many(const PointIndex& index, std::span<const Vec2> points,
                                             std::span<std::uint32_t> found, std::span<std::uint32_t> starts) {
        Group group;
        std::size_t total = 0;
        for (std::size_t done = 0; done < points.size(); done += mostPoints) {
            const std::span<const Vec2> next = points.subspan(done, std::min(mostPoints, points.size() - done));
            const std::span<std::uint32_t> rest = found.subspan(std::min(total, found.size()));
            const std::size_t doubts = decide(index.leaves_, next, group);
            std::size_t count = index.byGrids_.many(index, std::span(group.doubtful).first(doubts), group.doubtfulZones,
                                                    group.doubtfulStarts);
            if (count <= group.doubtfulZones.size()) [[likely]] {
                count = gather(index.leaves_.zoneMask, next.size(), group);
                std::copy_n(group.zones.begin(), std::min(count, rest.size()), rest.begin());
            } else {
                count = index.byGrids_.many(index, next, rest, group.starts);
            }
            for (std::size_t i = 0; i < next.size() && !starts.empty(); ++i) {
                starts[done + i] = static_cast<std::uint32_t>(total) + group.starts[i];
            }
            total += count;
        }
        if (!starts.empty()) {
            starts[points.size()] = static_cast<std::uint32_t>(total);
        }
        return total;
    }

private:
    using Leaf = point_index::Leaf;

    static constexpr std::size_t mostPoints = 256;
    static constexpr std::size_t lookAhead = 24;
    static constexpr std::size_t mostDoubtfulHits = 4 * mostPoints;
    static constexpr std::uint16_t inDoubt = 0x100;
    static constexpr Leaf leafOfDoubt{};

    struct Group {
        std::array<point_index::LeafPlace, mostPoints + lookAhead> places;
        std::array<std::uint16_t, mostPoints> hits;
        std::array<Vec2, mostPoints> doubtful;
        std::array<std::uint32_t, mostPoints + 1> doubtfulStarts;
        std::array<std::uint32_t, mostDoubtfulHits> doubtfulZones;
        std::array<std::uint32_t, mostPoints + 1> starts;
        std::array<std::uint32_t, Leaf::lanes * mostPoints + mostDoubtfulHits> zones;
    };

    /// Returns the number of points in doubt.
    ZONESMITH_INLINE static std::size_t decide(const point_index::Leaves& leaves, std::span<const Vec2> points,
                                               Group& group) {
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Vec2 place = leaves.placeOf(points[i]);
            group.places[i] = leaves.covers(place) ? leaves.leafAt(place) : point_index::LeafPlace{&leafOfDoubt, 0};
        }
        std::fill_n(&group.places[points.size()], lookAhead, point_index::LeafPlace{&leafOfDoubt, 0});
        for (std::size_t i = 0; i < lookAhead; ++i) {
            fetchAhead(group.places[i].leaf);
        }
        const std::int32_t band = leaves.band;
        std::size_t doubts = 0;
        for (std::size_t i = 0; i < points.size(); ++i) {
            fetchAhead(group.places[i + lookAhead].leaf);
            const point_index::LaneSigns signs = point_index::signsIn<Depth>(group.places[i], band);
            group.hits[i] = static_cast<std::uint16_t>(signs.hits());
            if (!signs.isSure()) [[unlikely]] {
                group.hits[i] = inDoubt;
                group.doubtful[doubts++] = points[i];
            }
        }
        return doubts;
    }

    /// Returns the number of hits.
    ZONESMITH_INLINE static std::size_t gather(std::uint32_t zoneMask, std::size_t points, Group& group) {
        std::uint32_t count = 0;
        const std::uint32_t* doubtfulStart = group.doubtfulStarts.data();
        for (std::size_t i = 0; i < points; ++i) {
            group.starts[i] = count;
            const unsigned hits = group.hits[i];
            if (hits >= inDoubt) [[unlikely]] {
                for (std::uint32_t hit = doubtfulStart[0]; hit < doubtfulStart[1]; ++hit) {
                    group.zones[count++] = group.doubtfulZones[hit];
                }
                ++doubtfulStart;
                continue;
            }
            point_index::packZones<Depth>(*group.places[i].leaf, hits, zoneMask, &group.zones[count]);
            count += static_cast<std::uint32_t>(std::popcount(hits));
        }
        return count;
    }
};

} // namespace zonesmith
