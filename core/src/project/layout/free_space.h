#pragma once

#include "zonesmith/base/box.h"

#include <cstdint>
#include <map>
#include <vector>

namespace zonesmith {

/// Boxes on a sheet, and where there is room for one more.
class FreeSpace {
public:
    /// `cell` is about a box's size, and no less than a small part of the largest.
    explicit FreeSpace(double cell) : cell_(cell) {}

    void take(const Box& box);
    [[nodiscard]] const Box& bounds() const { return bounds_; }

    /// A box like `wanted` that is `gap` from all others, and about as near as any. It would rather not move against
    /// `outward`, which is a unit vector or zero.
    [[nodiscard]] Box nearest(const Box& wanted, double gap, Vec2 outward) const;

private:
    /// Null if `box` is free.
    [[nodiscard]] const Box* obstacleTo(const Box& box, double gap) const;
    template <class Visit> void forEachCell(const Box& box, Visit visit) const;

    double cell_;
    Box bounds_;
    std::map<std::pair<std::int64_t, std::int64_t>, std::vector<Box>> cells_;
};

} // namespace zonesmith
