#pragma once

#include "zonesmith/base/box_index.h"
#include "zonesmith/geometry/predicates.h"

namespace zonesmith {

/// A shape's edges, by place. Each has the number of the vertex that it leaves.
class EdgeIndex {
public:
    explicit EdgeIndex(const Shape& shape) {
        forEachEdge(shape, [&](std::size_t number, const Segment& edge) {
            boxes_.put(static_cast<std::uint32_t>(number), Box::spanning(edge.from, edge.to));
            edges_.push_back(edge);
            perimeter_ += distance(edge.from, edge.to);
        });
    }

    [[nodiscard]] const Segment& operator[](std::size_t number) const { return edges_[number]; }
    [[nodiscard]] std::vector<std::uint32_t> edgesNear(const Box& area) const { return boxes_.find(area); }

    /// Looks along the line a stretch at a time, since the box of a long one holds most edges.
    [[nodiscard]] bool isTouchedBy(const Segment& line) const {
        const Vec2 along = line.to - line.from;
        const double meanEdge = perimeter_ / static_cast<double>(edges_.size());
        const auto stretches = static_cast<int>(std::clamp(length(along) / (4 * meanEdge), 1.0, 64.0));
        const double rounding = (length(line.from) + length(line.to)) * 1e-12;
        for (int i = 0; i < stretches; ++i) {
            const Box area = Box::spanning(line.from + along * i / stretches, line.from + along * (i + 1) / stretches);
            if (std::ranges::any_of(edgesNear(area.grown(rounding)),
                                    [&](std::uint32_t number) { return touches(edges_[number], line); })) {
                return true;
            }
        }
        return false;
    }

private:
    BoxIndex boxes_;
    std::vector<Segment> edges_;
    double perimeter_ = 0;
};

} // namespace zonesmith
