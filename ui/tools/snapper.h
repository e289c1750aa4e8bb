#pragma once

#include "canvas_input.h"
#include "document.h"
#include "preferences.h"

namespace zonesmith {

struct SnapContext {
    /// With Shift, the direction from here keeps to steps of 15 degrees.
    std::optional<Vec2> angleFrom;
    /// The zones that are on the move, and so no target.
    std::function<bool(Slot)> ignores;
    /// The point ends a rectangle that starts here, whose other two corners snap too.
    std::optional<Vec2> oppositeCorner;
    /// The point is where a body stands, which against a wall it can't.
    bool isBody = false;
};

/// Decides the coordinates that a pointer position stands for, and marks what it snapped to.
///
/// A vertex comes first, then an angle, a midpoint, an edge and the grid. Ctrl suspends them all. A vertex gives its
/// identical coordinates; anything else is rounded to the level's precision.
class Snapper {
public:
    enum class Target : std::uint8_t { Vertex, Angle, Midpoint, Edge, Grid, Nothing };

    Snapper(Document& document, const Preferences& preferences) : document_(&document), preferences_(&preferences) {}

    Vec2 snap(const ToolInput& input, const SnapContext& context = {});

    /// For `handles` that the pointer has carried `by`: the one that snaps best, the first by default, and where to.
    Segment snapCarried(std::span<const Vec2> handles, Vec2 by, ToolInput input, SnapContext context);

    void reset() { last_ = {}; }
    void draw(QPainter& painter, const Camera& camera) const;

private:
    struct Snap {
        Target target = Target::Nothing;
        Vec2 at;
        double away = 0;
        Segment edge;

        [[nodiscard]] bool beats(const Snap& other) const {
            return std::pair(target, away) < std::pair(other.target, other.away);
        }
    };

    [[nodiscard]] Snap find(const ToolInput& input, const SnapContext& context) const;
    [[nodiscard]] Snap findOnZones(const ToolInput& input, const SnapContext& context) const;
    /// Rounded, but still exactly on a level or upright `edge`.
    [[nodiscard]] Vec2 roundedOn(const Segment& edge, Vec2 point) const;

    Document* document_;
    const Preferences* preferences_;
    Snap last_;
};

} // namespace zonesmith
