#include "zonesmith/runtime/convex_sides.h"

#include "zonesmith/geometry/predicates.h"

namespace zonesmith {

ConvexSides::ConvexSides(const Shape& shape) : shape_(&shape) {
    const Ring& ring = shape.outline;
    if (shape.kind == ShapeKind::Circle || !shape.holes.empty() || ring.size() > mostSides) {
        return;
    }
    const int winding = windingOf(ring);
    const Box bounds = boundsOf(ring);
    origin_ = bounds.center();
    for (std::size_t i = 0; i < mostSides; ++i) {
        const Vec2 from = ring[i % ring.size()];
        const Vec2 to = ring[(i + 1) % ring.size()];
        if (from == to || orientation(from, to, ring[(i + 2) % ring.size()]) == -winding) {
            return;
        }
        const Vec2 outward = Vec2{to.y - from.y, from.x - to.x} * (winding / distance(from, to));
        normalX_[i] = static_cast<float>(outward.x);
        normalY_[i] = static_cast<float>(outward.y);
        reach_[i] = static_cast<float>(dot(outward, from - origin_));
    }
    size_ = bounds.width() + bounds.height();
}

double ConvexSides::distanceAtMost(Vec2 point) const {
    // Unless a corner is nearest, a move straight across the farthest line ends inside.
    const Vec2 offset = point - origin_;
    const Lanes heights = heightsOf(offset);
    const auto side = static_cast<std::size_t>(std::ranges::max_element(heights) - heights.begin());
    const double across = std::max<double>(heights[side], 0) + 4 * errorAt(offset);
    const Vec2 foot = offset - Vec2{normalX_[side], normalY_[side]} * across;
    return greatestOf(heightsOf(foot)) < -errorAt(foot) ? across + errorAt(offset) : distanceToOutline(*shape_, point);
}

} // namespace zonesmith
