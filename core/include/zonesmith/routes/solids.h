#pragma once

#include "zonesmith/geometry/body_shape.h"
#include "zonesmith/maps/terrain.h"
#include "zonesmith/model/level_index.h"
#include "zonesmith/runtime/game_state.h"

namespace zonesmith {

/// What a body can't pass through: the solid terrain of one floor, the map's edge, and zones that are solid.
class Solids {
public:
    /// All must outlive it. With `state`, a solid zone blocks only while it is active.
    Solids(const LevelIndex& index, const Terrain& terrain, const GameState* state = nullptr)
        : index_(&index), terrain_(&terrain), state_(state) {}

    /// Whether a body would overlap them anywhere on a straight move. It may touch them. Throws geos::Error.
    [[nodiscard]] bool block(const Segment& move, const BodyShape& body) const;
    [[nodiscard]] bool block(const Segment& move, double radius) const { return block(move, BodyShape{{}, radius}); }
    /// Where a body ends that tries the move: at its end, or along or against what is in the way. One that starts
    /// in a wall is free to leave it.
    [[nodiscard]] Vec2 slide(const Segment& move, const BodyShape& body) const;
    [[nodiscard]] Vec2 slide(const Segment& move, double radius) const { return slide(move, BodyShape{{}, radius}); }

private:
    const LevelIndex* index_;
    const Terrain* terrain_;
    const GameState* state_;
};

} // namespace zonesmith
