#pragma once

#include "zonesmith/maps/terrain.h"
#include "zonesmith/model/level_index.h"

namespace zonesmith {

/// What a body can't pass through: the solid terrain of one floor, the map's edge, and zones that are solid.
class Solids {
public:
    /// Both must outlive it.
    Solids(const LevelIndex& index, const Terrain& terrain) : index_(&index), terrain_(&terrain) {}

    /// Whether a disc would overlap them anywhere on a straight move. It may touch them. Throws geos::Error.
    [[nodiscard]] bool block(const Segment& move, double radius) const;
    /// Where a disc ends that tries the move: at its end, or along or against what is in the way. One that starts
    /// in a wall is free to leave it.
    [[nodiscard]] Vec2 slide(const Segment& move, double radius) const;

private:
    const LevelIndex* index_;
    const Terrain* terrain_;
};

} // namespace zonesmith
