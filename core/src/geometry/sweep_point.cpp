#include "reach.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/exact.h"
#include "zonesmith/geometry/predicates.h"
#include "zonesmith/geometry/sweep.h"

#include <utility>

namespace zonesmith {
namespace {

/// How far along a step its line passes an edge. The divisor is positive.
struct StepFraction {
    Exact<16> dividend;
    Exact<16> divisor;

    StepFraction(const Segment& step, const Segment& edge)
        : dividend(cross(exactDifference(step.from, edge.from), exactDifference(edge.to, edge.from))),
          divisor(cross(exactDifference(edge.to, edge.from), exactDifference(step.to, step.from))) {}

    [[nodiscard]] double nearest() const {
        const double guess = dividend.rounded() / divisor.rounded();
        return guess + (dividend - exact(guess) * divisor).rounded() / divisor.rounded();
    }
};

/// Negative when `a` is passed first, and 0 when both are passed at one point.
int comparePassings(const Segment& step, const EdgePassing& a, const EdgePassing& b) {
    if (std::abs(a.t - b.t) > 2 * std::numeric_limits<double>::epsilon()) {
        return a.t < b.t ? -1 : 1;
    }
    const StepFraction first(step, a.edge);
    const StepFraction second(step, b.edge);
    return (first.dividend * second.divisor - second.dividend * first.divisor).sign();
}

/// Calls `behind(passing)` for each edge that the line passes before the step, with no `t`, and `during(passing)` for
/// each that the step passes. An edge that lies along the line is not passed.
template <class Behind, class During>
void forEachPassing(const Shape& shape, const Segment& step, Behind behind, During during) {
    for (std::size_t r = 0; r < shape.ringCount(); ++r) {
        const Ring& ring = shape.ring(r);
        Vec2 next = ring.back();
        int nextSide = orientation(step.from, step.to, next);
        for (const Vec2 vertex : ring) {
            const Vec2 previous = std::exchange(next, vertex);
            const int previousSide = std::exchange(nextSide, orientation(step.from, step.to, vertex));
            if (previousSide == nextSide) {
                continue;
            }
            EdgePassing passing{.edge = previousSide > nextSide ? Segment{previous, vertex} : Segment{vertex, previous},
                                .onPositiveSide = previousSide > 0 || nextSide > 0,
                                .onNegativeSide = previousSide < 0 || nextSide < 0};
            const int startSide = orientation(passing.edge.from, passing.edge.to, step.from);
            if (startSide > 0) {
                behind(passing);
            } else if (const int endSide = orientation(passing.edge.from, passing.edge.to, step.to); endSide >= 0) {
                passing.atStart = startSide == 0;
                passing.atEnd = endSide == 0;
                passing.t = std::clamp(StepFraction(step, passing.edge).nearest(), 0.0, 1.0) + 0.0; // Never -0.
                during(passing);
            }
        }
    }
}

/// Whether the shape lies just beside the line, on either side. The line is in the closed shape wherever one holds,
/// which needs no special case for corners or for edges along the line.
struct Flanks {
    bool positive = false;
    bool negative = false;

    void pass(const EdgePassing& passing) {
        positive = positive != passing.onPositiveSide;
        negative = negative != passing.onNegativeSide;
    }
    [[nodiscard]] bool inside() const { return positive || negative; }
};

} // namespace

void Sweeper::sweepPoint(const Shape& shape, const Segment& step) {
    Flanks flanks;
    passings_.clear();
    forEachPassing(
        shape, step, [&](const EdgePassing& passing) { flanks.pass(passing); },
        [&](const EdgePassing& passing) { passings_.push_back(passing); });
    std::ranges::sort(passings_, [&](const auto& a, const auto& b) { return comparePassings(step, a, b) < 0; });

    contact_.atStart = flanks.inside() || (!passings_.empty() && passings_.front().atStart);
    double since = 0;
    for (std::size_t i = 0; i < passings_.size();) {
        const EdgePassing& place = passings_[i];
        if (!flanks.inside()) {
            since = std::max(since, place.t);
        }
        do {
            flanks.pass(passings_[i++]);
        } while (i < passings_.size() && comparePassings(step, place, passings_[i]) == 0);
        if (!flanks.inside()) {
            contact_.stretches.push_back({since, std::max(since, place.t)});
            since = contact_.stretches.back().to;
        }
    }
    if (flanks.inside()) {
        contact_.stretches.push_back({since, 1});
    }
    contact_.atEnd = flanks.inside() || (!passings_.empty() && passings_.back().atEnd);
}

std::optional<FirstTouch> firstTouch(const Shape& shape, const Segment& ray) {
    if (contains(shape, ray.from)) {
        return FirstTouch{};
    }
    std::optional<FirstTouch> first;
    if (shape.kind != ShapeKind::Circle) {
        forEachPassing(
            shape, ray, [](const EdgePassing&) {},
            [&](const EdgePassing& passing) {
                if (!first || passing.t < first->t) {
                    const Vec2 along = passing.edge.to - passing.edge.from;
                    first = {passing.t, Vec2{along.y, -along.x} / length(along)};
                }
            });
    } else if (isWithin({shape.radius}, ray, shape.center)) {
        const double t = stretchWithin({shape.radius}, ray, shape.center).from;
        const Vec2 outward = ray.from - shape.center + (ray.to - ray.from) * t;
        // A circle may be smaller than the rounding of a long ray.
        const Vec2 normal = length(outward) > 0 ? outward : ray.from - ray.to;
        first = {t, normal / length(normal)};
    }
    return first;
}

} // namespace zonesmith
