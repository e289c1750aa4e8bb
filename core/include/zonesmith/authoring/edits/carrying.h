#pragma once

#include "zonesmith/base/box_index.h"
#include "zonesmith/model/change.h"

#include <functional>
#include <optional>

// Moving work along with the map under it. Unlike a move by hand, this rounds nothing to the level's precision.

namespace zonesmith::edits {

/// Adds no rounding noise to coordinates of a few decimals, and rounds no others.
[[nodiscard]] Vec2 carried(Vec2 point, Vec2 by);
[[nodiscard]] Shape carried(Shape shape, Vec2 by);

// These also move what the origin says of the item's place.
void carry(Zone& zone, Vec2 by);
void carry(Probe& probe, Vec2 by);
/// Walks, route ends and the backdrop.
void carry(Settings& settings, const std::function<Vec2(Vec2)>& moveAt);

/// The points that doors lead to within the level.
void carryArrivals(Edit& edit, const std::function<Vec2(Vec2)>& moveAt);

/// The frames of a map, and how far the content of each goes.
class FrameMoves {
public:
    void add(const Box& box, Vec2 by);
    void setMove(std::size_t frame, Vec2 by);

    [[nodiscard]] bool any() const { return any_; }
    /// The frames that hold `place`, or else the nearest.
    [[nodiscard]] std::vector<std::uint32_t> around(Vec2 place) const;
    /// None where frames overlap and move apart.
    [[nodiscard]] std::optional<Vec2> at(Vec2 place) const;

private:
    BoxIndex index_;
    std::vector<Box> boxes_;
    std::vector<Vec2> moves_;
    bool any_ = false;
};

} // namespace zonesmith::edits
