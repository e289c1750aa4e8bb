#pragma once

#include "../stage.h"
#include "zonesmith/base/box_tree.h"
#include "zonesmith/routes/free_space.h"

namespace zonesmith::play {

/// A stage from above. Walls are a hair thinner than drawn, so that a box fits a gap of its own width, and zones are
/// a little more than that thicker, so that it touches those that line the gap.
class Floor {
public:
    Floor(const World& world, StageId stage);

    /// Convex, and grown by the body. A label is a trigger.
    [[nodiscard]] const std::vector<space::AreaPtr>& areas() const { return areas_; }
    [[nodiscard]] const BoxTree& tree() const { return *tree_; }
    [[nodiscard]] Vec2 placeOf(ArrivalId arrival) const { return arrivals_.at(arrival); }

    /// These are worked out when first asked for, as playing needs none.
    struct Regions {
        space::FreeSpace space;
        std::vector<std::map<space::Region, std::vector<space::Threshold>>> exits; ///< By region, then by neighbour.
        std::vector<std::vector<space::CellRef>> cells;
        std::vector<Box> bounds;
    };
    [[nodiscard]] const Regions& regions() const;

private:
    std::vector<space::AreaPtr> areas_;
    std::optional<BoxTree> tree_;
    Box field_;
    std::map<ArrivalId, Vec2> arrivals_;
    mutable std::mutex mutex_;
    mutable std::optional<Regions> regions_;
};

} // namespace zonesmith::play
