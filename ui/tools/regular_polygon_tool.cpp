#include "regular_polygon_tool.h"

#include "zonesmith/geometry/angles.h"
#include "zonesmith/geometry/convexity.h"

#include <numbers>

namespace zonesmith {

Shape RegularPolygonTool::shapeFor(Vec2 from, Vec2 to, const ToolInput& /*input*/) const {
    const Vec2 spoke = to - from;
    Ring corners{to};
    for (int i = 1; i < sides_; ++i) {
        const Vec2 turn = directionAt(2 * std::numbers::pi * i / sides_);
        const Vec2 turned = spoke * turn.x + Vec2{-spoke.y, spoke.x} * turn.y;
        corners.push_back(roundTo(level().settings.precision, from + turned));
    }
    // Rounding can dent a small polygon of many sides.
    return Shape::polygon(judgeOutline(corners).verdict == Verdict::Concave ? convexHull(corners) : corners);
}

bool RegularPolygonTool::adjust(int steps) {
    constexpr int mostSides = 64;
    sides_ = std::clamp(sides_ + steps, 3, mostSides);
    return true;
}

} // namespace zonesmith
