#pragma once

#include "point_index.h"

#include <algorithm>
#include <array>

namespace zonesmith {

/// Queries of a level that is mostly empty. One bit answers most points, and the leaves get the others.
class SparseSearch {
public:
    static std::size_t one(const PointIndex& index, double x, double y, std::span<std::uint32_t> found) {
        return mayHold(index.leaves_, {x, y}) ? index.byLeaves_.one(index, x, y, found) : 0;
    }

    static std::size_t many(const PointIndex& index, std::span<const Vec2> points, std::span<std::uint32_t> found,
                            std::span<std::uint32_t> starts) {
        std::array<Vec2, mostPoints> kept;
        std::array<std::uint16_t, mostPoints> keptBefore;
        std::array<std::uint32_t, mostPoints + 1> keptStarts;
        std::size_t total = 0;
        for (std::size_t done = 0; done < points.size(); done += mostPoints) {
            const std::span<const Vec2> next = points.subspan(done, std::min(mostPoints, points.size() - done));
            std::size_t count = 0;
            for (std::size_t i = 0; i < next.size(); ++i) {
                kept[count] = next[i];
                keptBefore[i] = static_cast<std::uint16_t>(count);
                count += mayHold(index.leaves_, next[i]) ? 1 : 0;
            }
            const std::size_t hits = index.byLeaves_.many(index, std::span(kept).first(count),
                                                          found.subspan(std::min(total, found.size())), keptStarts);
            for (std::size_t i = 0; i < next.size() && !starts.empty(); ++i) {
                starts[done + i] = static_cast<std::uint32_t>(total) + keptStarts[keptBefore[i]];
            }
            total += hits;
        }
        if (!starts.empty()) {
            starts[points.size()] = static_cast<std::uint32_t>(total);
        }
        return total;
    }

private:
    static constexpr std::size_t mostPoints = 512;

    static bool mayHold(const point_index::Leaves& leaves, Vec2 point) {
        const Vec2 place = leaves.placeOf(point);
        return !leaves.covers(place) || leaves.isOccupied(place);
    }
};

} // namespace zonesmith
