#pragma once

#include "grids.h"

namespace zonesmith::point_index {

/// Chooses a grid for some pieces, as far as they lie in a region.
class GridPlan {
public:
    GridPlan(std::span<const Footprint> footprints, std::span<const std::uint32_t> pieces, const Box& region);

    /// Of at most so many cells, shaped like the pieces.
    [[nodiscard]] Grid gridOf(double cells) const;
    /// About how long its lists would be in all.
    [[nodiscard]] double entriesIn(const Grid& grid) const;

private:
    Box extent_;
    double count_;
    Vec2 sizes_;
    double areas_ = 0;
};

} // namespace zonesmith::point_index
