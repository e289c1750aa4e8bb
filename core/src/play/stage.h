#pragma once

#include "world.h"

#include <mutex>

namespace zonesmith::play {

/// All that the body can meet on a stage. Throws std::runtime_error where some of it is not known.
[[nodiscard]] std::vector<Fixture> fixturesOf(const World& world, StageId stage);

/// Around the fixtures, and all places where the body is put.
[[nodiscard]] Box extentOf(const World& world, StageId stage, std::span<const Fixture> fixtures);

/// Where the centre of a box is while that touches a convex outline. Clockwise on screen.
[[nodiscard]] Ring grownByBox(const Ring& outline, Vec2 half);

/// On its stage. A door or a checkpoint often names a point at the feet, so the body is moved out of walls.
[[nodiscard]] Vec2 placeOf(const World& world, ArrivalId arrival, std::span<const Fixture> fixtures);

/// Makes the `Ground` of each stage when any thread first asks for it.
template <class Ground> class Grounds {
public:
    explicit Grounds(const World& world) : world_(&world), grounds_(world.stageCount()) {}

    /// Throws std::runtime_error.
    [[nodiscard]] const Ground& of(StageId stage) const {
        const std::scoped_lock lock(mutex_);
        if (!grounds_[stage]) {
            grounds_[stage] = std::make_unique<const Ground>(*world_, stage);
        }
        return *grounds_[stage];
    }

private:
    const World* world_;
    mutable std::mutex mutex_;
    mutable std::vector<std::unique_ptr<const Ground>> grounds_;
};

} // namespace zonesmith::play
