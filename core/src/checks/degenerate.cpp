#include "shape_fixes.h"
#include "shape_rules.h"
#include "wording.h"

namespace zonesmith::checks {
namespace {

const char* whyDegenerate(const Shape& shape) {
    switch (shape.kind) {
    case ShapeKind::Circle: return "its radius is not above zero";
    case ShapeKind::Rect: return "its width or height is zero";
    default: return "its vertices lie on one line";
    }
}

} // namespace

Problem degenerateProblem(const Level& level, Slot slot) {
    const Zone& zone = level.zones[slot];
    Problem problem{.code = "degenerate", .zones = {slot}};
    if (convexHull(zone.shape.outline).size() >= 3) {
        problem.message = "Zone " + inQuotes(zone.label()) + " has a hole with no area.";
        problem.fixes.push_back(&replaceWithHull);
    } else {
        problem.message = "Zone " + inQuotes(zone.label()) + " has no area: " + whyDegenerate(zone.shape) + ".";
    }
    problem.fixes.push_back(&deleteZone);
    if (const Box bounds = boundsOf(zone.shape); !bounds.isEmpty()) {
        problem.marks.push_back({Mark::Kind::Spot, bounds.center()});
    }
    return problem;
}

} // namespace zonesmith::checks
