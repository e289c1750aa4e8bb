#pragma once

#include "zonesmith/geometry/predicates.h"
#include "zonesmith/query/box_index.h"

namespace zonesmith::checks {

/// A shape's edges, by place. Each has the number of the vertex that it leaves.
class EdgeIndex {
public:
    explicit EdgeIndex(const Shape& shape) {
        forEachEdge(shape, [&](std::size_t number, const Segment& edge) {
            boxes_.put(static_cast<std::uint32_t>(number), Box::spanning(edge.from, edge.to));
            edges_.push_back(edge);
        });
    }

    [[nodiscard]] const Segment& operator[](std::size_t number) const { return edges_[number]; }
    [[nodiscard]] std::vector<std::uint32_t> edgesNear(const Box& area) const { return boxes_.find(area); }

    [[nodiscard]] bool isTouchedBy(const Segment& line) const {
        return std::ranges::any_of(edgesNear(Box::spanning(line.from, line.to)),
                                   [&](std::uint32_t number) { return touches(edges_[number], line); });
    }

private:
    BoxIndex boxes_;
    std::vector<Segment> edges_;
};

} // namespace zonesmith::checks
