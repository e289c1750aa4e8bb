#pragma once

#include "zonesmith/model/level_index.h"
#include "zonesmith/model/vertex_ref.h"

namespace zonesmith::edits {

/// A move of some vertices, and of all that must follow them. It keeps the shapes as they were when it was planned.
///
/// A rectangle stays one, so a corner takes the sides that meet there along. With `keepSeams`, coincident vertices of
/// editable zones follow too, also at the far ends of those sides.
class VertexMove {
public:
    VertexMove(const LevelIndex& index, std::span<const VertexRef> vertices, bool keepSeams);

    [[nodiscard]] bool touches(Slot zone) const { return zones_.contains(zone); }

    /// Moves them all as a vertex at `from` would go to `to`.
    void apply(Edit& edit, Vec2 from, Vec2 to) const;

    /// The point nearest `wanted`, on the way from `allowed`, at which every zone that was convex still is.
    [[nodiscard]] Vec2 lastConvex(Vec2 from, Vec2 allowed, Vec2 wanted) const;

private:
    struct Moved {
        ZonePtr zone;
        bool wasConvex = false;
        std::vector<std::size_t> alongX;
        std::vector<std::size_t> alongY;
    };

    [[nodiscard]] Shape shapeAfter(const Moved& moved, Vec2 from, Vec2 to) const;

    double precision_;
    std::map<Slot, Moved> zones_;
};

} // namespace zonesmith::edits
