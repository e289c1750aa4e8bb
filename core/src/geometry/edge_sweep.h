#pragma once

#include "zonesmith/geometry/shape.h"

#include <set>

namespace zonesmith {

/// An edge with its ends in sweep order: by x, then y. "Above" is the side where orientation(left, right, p) > 0.
struct SweptEdge {
    Vec2 left;
    Vec2 right;
    std::size_t number = 0; ///< Of the vertex that the edge leaves.
    std::size_t ring = 0;
    bool insideAbove = false; ///< Going by its ring's winding, and whether that ring is a hole.
};

/// Moves a line over edges from vertex to vertex, keeping those that it cuts in order. Exact; n log n in all.
///
/// An edge that passes through a vertex ends there and starts anew. Edges must not cross behind the line:
/// a caller that allows for crossings drops such edges when they become neighbours.
class EdgeSweep {
public:
    using Edge = const SweptEdge*;

    explicit EdgeSweep(std::vector<SweptEdge> edges);

    /// Moves to the next vertex. False when there is none.
    bool advance();

    [[nodiscard]] Vec2 point() const { return points_[nextPoint_ - 1]; }
    /// The edges that end and that start at the point, lowest first.
    [[nodiscard]] const std::vector<Edge>& ended() const { return ended_; }
    [[nodiscard]] const std::vector<Edge>& started() const { return started_; }
    /// The nearest edges that pass the point by, or null.
    [[nodiscard]] Edge below() const { return below_; }
    [[nodiscard]] Edge above() const { return above_; }

    [[nodiscard]] std::size_t edgeCount() const { return edges_.size(); }
    [[nodiscard]] std::size_t indexOf(Edge edge) const { return static_cast<std::size_t>(edge - edges_.data()); }

    [[nodiscard]] bool holds(Edge edge) const { return places_[indexOf(edge)] != cut_.end(); }
    /// Forgets an edge that the line cuts. Returns the two that become neighbours; either may be null.
    std::pair<Edge, Edge> drop(Edge edge);

private:
    struct LowestFirst {
        using is_transparent = void;
        bool operator()(Edge a, Edge b) const;
        bool operator()(Edge edge, Vec2 point) const;
    };
    using Cut = std::set<Edge, LowestFirst>;

    std::vector<SweptEdge> edges_;
    std::vector<Vec2> points_;
    std::size_t nextEdge_ = 0;
    std::size_t nextPoint_ = 0;
    Cut cut_;
    std::vector<Cut::iterator> places_;
    std::vector<Edge> ended_;
    std::vector<Edge> started_;
    Edge below_ = nullptr;
    Edge above_ = nullptr;
};

/// The edges that have a length, ring by ring.
[[nodiscard]] std::vector<SweptEdge> sweptEdgesOf(const Shape& shape);

} // namespace zonesmith
