#include "zonesmith/geometry/angles.h"

#include "double_double.h"

#include <numbers>

namespace zonesmith {
namespace {

using Wide = DoubleDouble::Pair;

Wide wideSum(Wide a, Wide b) {
    const Wide highs = DoubleDouble::sumOf(a.high, b.high);
    return DoubleDouble::sumOf(highs.high, highs.low + (a.low + b.low));
}

Wide wideProduct(Wide a, Wide b) {
    return DoubleDouble::sumOf(a.high * b.high, productError(a.high, b.high) + (a.high * b.low + a.low * b.high));
}

Wide wideQuotient(Wide a, double divisor) {
    const double high = a.high / divisor;
    return {high, (DoubleDouble::remainderOf(a.high, divisor, high) + a.low) / divisor};
}

/// Taylor's series up to an eighth of a turn, from the angle's square: from 1 the cosine, from 2 the sine over the
/// angle.
Wide taylorSeries(Wide square, int first) {
    constexpr int wideTerms = 4;
    constexpr int allTerms = 11;
    const auto divisor = [first](int term) { return static_cast<double>((first + 2 * term) * (first + 2 * term + 1)); };
    Wide sum{1};
    for (int term = allTerms - 1; term >= wideTerms; --term) {
        sum.high = 1 - sum.high * (square.high / divisor(term));
    }
    for (int term = wideTerms - 1; term >= 0; --term) {
        sum = wideSum({1}, -wideProduct(sum, wideQuotient(square, divisor(term))));
    }
    return sum;
}

struct WideDirection {
    Wide x;
    Wide y;
};

WideDirection wideDirectionAt(double radians) {
    constexpr std::array partsOfQuarterTurn{0x1.921fb54442d18p0, 0x1.1a62633145c07p-54, -0x1.f1976b7ed8fbcp-110};
    constexpr double largestMeaningful = 1e12;
    Wide rest{std::abs(radians) < largestMeaningful ? radians : std::fmod(radians, 2 * std::numbers::pi)};
    const double quarters = std::round(rest.high / partsOfQuarterTurn[0]);
    for (const double part : partsOfQuarterTurn) {
        rest = wideSum(rest, wideProduct({-quarters}, {part}));
    }
    const Wide square = wideProduct(rest, rest);
    WideDirection direction{taylorSeries(square, 1), wideProduct(rest, taylorSeries(square, 2))};
    const double turnsLeft = quarters - 4 * std::floor(quarters / 4);
    for (int turn = 0; turn < turnsLeft; ++turn) {
        direction = {-direction.y, direction.x};
    }
    return direction;
}

} // namespace

Vec2 directionAt(double radians) {
    const auto [x, y] = wideDirectionAt(radians);
    return {x.high, y.high};
}

double angleOf(Vec2 direction) {
    if (direction == Vec2{}) {
        return 0;
    }
    const double nearestAxis = std::abs(direction.y) > std::abs(direction.x) ? 0.5 : direction.x < 0 ? 1 : 0;
    double angle = std::copysign(nearestAxis * std::numbers::pi, direction.y);
    // Newton's method, which here triples the right digits each time.
    constexpr int mostSteps = 6;
    for (int step = 0; step < mostSteps; ++step) {
        const auto [x, y] = wideDirectionAt(angle);
        const Wide across = wideSum(wideProduct(x, {direction.y}), wideProduct(y, {-direction.x}));
        const double better = angle + across.high / dot({x.high, y.high}, direction);
        if (better == angle) {
            break;
        }
        angle = better;
    }
    return angle;
}

} // namespace zonesmith
