#include "../check.h"
#include "../shape_fixes.h"
#include "../wording.h"

namespace zonesmith::checks {

const ProblemKind kinds::degenerate{
    .code = "degenerate", .title = "Shape with no area", .severity = Severity::Error, .isAdjustable = false};

namespace {

const char* whyDegenerate(const Shape& shape) {
    switch (shape.kind) {
    case ShapeKind::Circle: return "its radius is not above zero";
    case ShapeKind::Rect: return "its width or height is zero";
    default: return "its vertices lie on one line";
    }
}

std::optional<Problem> findDegenerate(const Level& level, Slot slot, const Convexity& found) {
    if (found.verdict != Verdict::Degenerate) {
        return std::nullopt;
    }
    const Zone& zone = level.zones[slot];
    Problem problem{.kind = &kinds::degenerate, .zones = {slot}};
    if (convexHull(zone.shape.outline).size() >= 3) {
        problem.message = "Zone " + inQuotes(zone.title()) + " has a hole with no area.";
        problem.fixes.push_back(&replaceWithHull);
    } else {
        problem.message = "Zone " + inQuotes(zone.title()) + " has no area: " + whyDegenerate(zone.shape) + ".";
    }
    problem.fixes.push_back(&deleteZone);
    if (const Box bounds = boundsOf(zone.shape); !bounds.isEmpty()) {
        problem.marks.push_back({Mark::Kind::Spot, bounds.center()});
    }
    return problem;
}

} // namespace

extern const Check degenerateCheck{.topic = Topic::Shapes, .rank = 3, .atOnce = {.ofFaultyShape = findDegenerate}};

} // namespace zonesmith::checks
