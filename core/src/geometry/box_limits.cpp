#include "box_limits.h"

#include "double_double.h"
#include "zonesmith/geometry/exact.h"

#include <array>
#include <limits>

namespace zonesmith {
namespace {

Exact<2> magnitudeOf(const Exact<2>& value) { return value.sign() < 0 ? -value : value; }

Exact<32> exactRoomAt(const BoxLimit& limit, Vec2 at) {
    const ExactVec2 along = exactDifference(limit.line.to, limit.line.from);
    return cross(along, exactDifference(at, limit.line.from)) +
           exactDifference(limit.half.x, -limit.more.x) * magnitudeOf(along.y) +
           exactDifference(limit.half.y, -limit.more.y) * magnitudeOf(along.x);
}

bool isWithinLimit(const BoxLimit& limit, Vec2 at) {
    const Vec2 along = limit.line.to - limit.line.from;
    const double left = along.x * (at.y - limit.line.from.y);
    const double right = along.y * (at.x - limit.line.from.x);
    const double reach =
        (limit.half.x + limit.more.x) * std::abs(along.y) + (limit.half.y + limit.more.y) * std::abs(along.x);
    const double room = left - right + reach;
    const double error = 8 * std::numeric_limits<double>::epsilon() * (std::abs(left) + std::abs(right) + reach);
    return std::abs(room) > error ? room > 0 : exactRoomAt(limit, at).sign() >= 0;
}

/// The divisor is positive.
struct LimitFraction {
    Exact<32> dividend;
    Exact<16> divisor;

    LimitFraction(const Segment& step, const StepPlace& place) {
        if (!place.limit) {
            dividend.add(place.t);
            divisor.add(1);
            return;
        }
        dividend = exactRoomAt(*place.limit, step.from);
        divisor =
            cross(exactDifference(place.limit->line.to, place.limit->line.from), exactDifference(step.from, step.to));
        if (divisor.sign() < 0) {
            dividend = -dividend;
            divisor = -divisor;
        }
    }
};

/// The same fraction as LimitFraction's, which it nearly always spares.
std::optional<double> quickFractionOf(const Segment& step, const BoxLimit& limit) {
    const auto sumOf = DoubleDouble::sumOf;
    const auto alongX = sumOf(limit.line.to.x, -limit.line.from.x);
    const auto alongY = sumOf(limit.line.to.y, -limit.line.from.y);
    DoubleDouble dividend;
    dividend.addProduct(alongX, sumOf(step.from.y, -limit.line.from.y));
    dividend.addProduct(-alongY, sumOf(step.from.x, -limit.line.from.x));
    dividend.addProduct(alongY.magnitude(), sumOf(limit.half.x, limit.more.x));
    dividend.addProduct(alongX.magnitude(), sumOf(limit.half.y, limit.more.y));
    DoubleDouble divisor;
    divisor.addProduct(alongX, sumOf(step.from.y, -step.to.y));
    divisor.addProduct(-alongY, sumOf(step.from.x, -step.to.x));
    return dividend.over(divisor);
}

bool areOneLimit(const BoxLimit& a, const BoxLimit& b) {
    return a.line.from == b.line.from && a.line.to == b.line.to && a.half == b.half && a.more == b.more;
}

StepPlace placeOfLimit(const Segment& step, const BoxLimit& limit) {
    if (const std::optional<double> t = quickFractionOf(step, limit)) {
        return {std::clamp(*t, 0.0, 1.0) + 0.0, limit};
    }
    const LimitFraction exactly(step, {0, limit});
    const double guess = exactly.dividend.rounded() / exactly.divisor.rounded();
    const double nearest =
        guess + (exactly.dividend - exact(guess) * exactly.divisor).rounded() / exactly.divisor.rounded();
    return {std::clamp(nearest, 0.0, 1.0) + 0.0, limit}; // Never -0.
}

} // namespace

int comparePlaces(const Segment& step, const StepPlace& a, const StepPlace& b) {
    if (std::abs(a.t - b.t) > 2 * std::numeric_limits<double>::epsilon() || (!a.limit && !b.limit)) {
        return a.t < b.t ? -1 : a.t > b.t ? 1 : 0;
    }
    if (a.limit && b.limit && areOneLimit(*a.limit, *b.limit)) {
        return 0;
    }
    const LimitFraction first(step, a);
    const LimitFraction second(step, b);
    return (first.dividend * second.divisor - second.dividend * first.divisor).sign();
}

std::optional<BoxStretch> stretchOfBox(const Segment& edge, const Segment& step, Vec2 half, Vec2 more) {
    // The separating axes: both ways across the edge, and along x and y.
    const Box bounds = Box::spanning(edge.from, edge.to);
    const std::array<Segment, 6> lines{{{{0, bounds.min.y}, {1, bounds.min.y}},
                                        {{1, bounds.max.y}, {0, bounds.max.y}},
                                        {{bounds.min.x, 1}, {bounds.min.x, 0}},
                                        {{bounds.max.x, 0}, {bounds.max.x, 1}},
                                        edge,
                                        {edge.to, edge.from}}};
    const bool isSlanted = bounds.width() > 0 && bounds.height() > 0;
    std::array<int, 6> crossings{};
    // Most often the whole step is well within the limits along x and y.
    const Box ends = Box::spanning(step.from, step.to);
    const Vec2 reach = (half + more) * (1 - 1e-14);
    const std::array<bool, 6> mayMatter{bounds.min.y - ends.min.y >= reach.y,
                                        ends.max.y - bounds.max.y >= reach.y,
                                        bounds.min.x - ends.min.x >= reach.x,
                                        ends.max.x - bounds.max.x >= reach.x,
                                        isSlanted,
                                        isSlanted};
    for (std::size_t i = lines.size(); i-- > 0;) {
        if (!mayMatter[i]) {
            continue;
        }
        const bool atStart = isWithinLimit({lines[i], half, more}, step.from);
        const bool atEnd = isWithinLimit({lines[i], half, more}, step.to);
        if (!atStart && !atEnd) {
            return std::nullopt;
        }
        crossings[i] = int{atEnd} - int{atStart};
    }
    BoxStretch found;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (const int way = crossings[i]; way != 0) {
            const StepPlace place = placeOfLimit(step, {lines[i], half, more});
            StepPlace& end = way > 0 ? found.from : found.to;
            (way > 0 ? found.atStart : found.atEnd) = false;
            if (comparePlaces(step, place, end) == way) {
                end = place;
            }
        }
    }
    return comparePlaces(step, found.from, found.to) <= 0 ? std::optional(found) : std::nullopt;
}

} // namespace zonesmith
