#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/geometry/shape.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

namespace zonesmith {

class BoxTree;

/// Room for what `OutlineIndex::shapeNear` makes. It keeps its buffers, so it soon stops allocating.
class NearShape {
    friend class OutlineIndex;

    Shape shape_;
    std::vector<Ring> spare_;
    std::vector<std::uint32_t> rings_;
};

/// A polygon of many vertices, as a tree of runs of its edges, so that a question costs only the edges nearby.
class ZONESMITH_API OutlineIndex {
public:
    struct Edge {
        std::size_t number = 0; ///< Of the vertex that it leaves.
        Segment line;
        int inward = 1; ///< The sign of cross(direction, point - from) for points in the shape.
    };

    /// `polygon` must be usable. Its vertices are copied.
    explicit OutlineIndex(const Shape& polygon);

    /// A polygon of few vertices with the same edges, and the same inside, within `reach` of `step`. So `locate`,
    /// `overlapsBody` and `Sweeper` answer there just as for the whole. It may cross itself. It lives in `room`.
    [[nodiscard]] const Shape& shapeNear(const Segment& step, double reach, NearShape& room) const;

    /// Where all of `area` lies, or Boundary if the bounds of an edge meet it.
    [[nodiscard]] Location locate(const Box& area) const;

    /// Those whose bounds meet `area`, by ascending number.
    [[nodiscard]] std::vector<Edge> edgesIn(const Box& area) const;

    /// No more than `limit` or the distance to the outline, but for rounding, and at least half of the lesser.
    [[nodiscard]] double distanceAtLeast(Vec2 point, double limit) const;

    [[nodiscard]] std::size_t bytes() const;

private:
    /// Edges in a row. Its two halves follow it directly, unless it is short.
    struct Run {
        Box box;
        /// The run also lies in a strip, which is tighter than its box where long edges slant.
        Vec2 across;
        double low = 0;
        double high = 0;
        std::uint32_t first = 0; ///< Its ends in `points_`.
        std::uint32_t last = 0;
        std::uint32_t after = 0; ///< The first run that is no part of this one.

        [[nodiscard]] bool isShort() const { return last - first <= 4; }
    };

    struct Loop {
        std::uint32_t run = 0; ///< That of the whole ring.
        int inward = 1;
    };

    void addRun(std::uint32_t first, std::uint32_t last);
    /// Goes along a ring. It calls `onFar(run)` for each run that it leaves whole, as not `isNear(run)`, and
    /// `onNear(run)` for each short run that is left.
    template <class IsNear, class Far, class Near>
    void follow(std::uint32_t ring, IsNear isNear, Far onFar, Near onNear) const;

    std::vector<Vec2> points_; ///< Each ring, and its first vertex again.
    std::vector<Run> runs_;
    std::vector<Loop> loops_;
    std::shared_ptr<const BoxTree> rings_;
};

/// An index for each of some numbered shapes that has enough vertices to need one.
class ZONESMITH_API OutlineIndexes {
public:
    /// `shape` must be usable.
    void put(std::uint32_t number, const Shape& shape);
    void remove(std::uint32_t number) { indexes_.erase(number); }

    /// Null if it has none.
    [[nodiscard]] const OutlineIndex* find(std::uint32_t number) const;
    [[nodiscard]] std::size_t bytes() const;

private:
    std::unordered_map<std::uint32_t, OutlineIndex> indexes_;
};

} // namespace zonesmith
