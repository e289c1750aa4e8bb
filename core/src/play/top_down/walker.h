#pragma once

#include "../mover.h"
#include "floor.h"

namespace zonesmith::play {

/// A body seen from above. It goes straight at any speed up to its own, and slides along what is in its way.
class Walker final : public Avatar {
public:
    Walker(const World& world, const Grounds<Floor>& floors) : world_(&world), floors_(&floors) {}

    void arrive(ArrivalId arrival, Senses& senses) override;
    void tick(const Input& input, Senses& senses) override;
    [[nodiscard]] Vec2 position() const override { return at_; }
    [[nodiscard]] std::uint32_t restingPlace() const override;
    void follow(std::span<const Step* const> steps, Run& run) override;

private:
    /// The stretch of a move that lies in an area, and the edge by which it enters.
    struct Passage {
        double from = 0;
        double to = 0;
        space::Label label = space::wall;
        Segment edge;
    };

    [[nodiscard]] std::vector<Passage> passagesOf(Vec2 from, Vec2 move) const;
    /// Returns what is left of the move where something is in the way, and that thing's edge.
    std::optional<std::pair<Vec2, Segment>> go(Vec2 move, Senses& senses);
    [[nodiscard]] Vec2 slideAlong(const Segment& edge, Vec2 rest, Senses& senses) const;
    [[nodiscard]] double stride() const { return world_->player().runSpeed / world_->tickRate(); }

    const World* world_;
    const Grounds<Floor>* floors_;
    const Floor* floor_ = nullptr;
    Vec2 at_;
};

} // namespace zonesmith::play
