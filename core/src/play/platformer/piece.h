#pragma once

#include "../lattice.h"
#include "../world.h"

namespace zonesmith::play {

/// Of the lines that cross a piece side by side: what some of them have within it, and what all have.
struct Cover {
    Span possible;
    Span certain;
};

/// Where the body's centre is while that overlaps a wall, or touches anything else. It is convex.
class Piece {
public:
    /// The outline grown by `half` each way.
    Piece(const Ring& outline, Point half, Fixture::Use itsUse, TriggerId itsTrigger);

    /// The x's at which it has these y's.
    [[nodiscard]] Cover across(Span rows) const {
        if (!isBox()) {
            return acrossSlanted(rows);
        }
        return {ys.meets(rows) ? xs : Span(), ys.contains(rows) ? xs : Span()};
    }
    /// The y's that it has at these x's.
    [[nodiscard]] Cover over(Span columns) const {
        if (!isBox()) {
            return overSlanted(columns);
        }
        return {xs.meets(columns) ? ys : Span(), xs.contains(columns) ? ys : Span()};
    }
    [[nodiscard]] bool contains(Point point) const { return over(Span::at(point.x)).certain.contains(point.y); }
    /// The x's at which a line lies in it, or within `margin` above or below. Only right to a unit or so.
    [[nodiscard]] Span along(Point from, Point to, double margin) const;

    [[nodiscard]] bool isBox() const { return top_.size() == 2 && bottom_.size() == 2; }
    /// From left to right.
    [[nodiscard]] const std::vector<Point>& top() const { return top_; }

    Span xs;
    Span ys;
    Fixture::Use use;
    TriggerId trigger;

private:
    [[nodiscard]] Cover acrossSlanted(Span rows) const;
    [[nodiscard]] Cover overSlanted(Span columns) const;

    std::vector<Point> top_;
    std::vector<Point> bottom_; ///< Upside down, so that it too falls to one level edge and then rises.
};

} // namespace zonesmith::play
