#include "shape_rules.h"

#include "zonesmith/checks/checks.h"

namespace zonesmith {

bool checks::isSound(const Shape& shape, Verdict verdict, double precision) {
    return verdict == Verdict::Convex ||
           (verdict == Verdict::Concave && (shape.split || hasOnlyRoundingDents(shape, precision)));
}

std::optional<Problem> checkShape(const Level& level, Slot zone) {
    const Shape& shape = level.zones[zone].shape;
    const Convexity found = judgeShape(shape);
    if (checks::isSound(shape, found.verdict, level.settings.precision)) {
        return std::nullopt;
    }
    switch (found.verdict) {
    case Verdict::Concave: return checks::concaveProblem(level, zone, found);
    case Verdict::SelfIntersecting: return checks::selfIntersectingProblem(level, zone, found);
    default: return checks::degenerateProblem(level, zone);
    }
}

} // namespace zonesmith
