#pragma once

#include "zonesmith/model/level_index.h"

namespace zonesmith {

/// Finds the zones in view that are above some size, without passing over all the smaller ones for every frame.
class LargeZones {
public:
    explicit LargeZones(const LevelIndex& index) : index_(&index) {}

    /// Call after the index has taken `change`.
    void update(const Change& change);
    /// In file order.
    [[nodiscard]] std::vector<Slot> find(const Box& view, double leastSize);

private:
    [[nodiscard]] bool qualifies(Slot zone, const Box& area, double leastSize) const;

    const LevelIndex* index_;
    // A more generous search than the last, from which the next few are answered.
    Box area_;
    double leastSize_ = 0;
    std::vector<Slot> found_;
};

} // namespace zonesmith
