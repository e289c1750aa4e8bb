#include "reach.h"

#include "zonesmith/geometry/exact.h"

namespace zonesmith {
namespace {

/// A rounded result above this share of its terms has the right sign and ten good digits. Others are redone exactly.
constexpr double trustedShare = 1e-5;

auto exactSquare(Reach reach) {
    const Exact<2> sum = exactDifference(reach.first, -reach.second);
    return sum * sum;
}

/// The squared distance less the squared reach.
double squaredExcess(Reach reach, Vec2 a, Vec2 b) {
    const double apart = dot(b - a, b - a);
    const double limit = reach.rounded() * reach.rounded();
    if (std::abs(apart - limit) > trustedShare * (apart + limit)) {
        return apart - limit;
    }
    const ExactVec2 offset = exactDifference(b, a);
    return (dot(offset, offset) - exactSquare(reach)).rounded();
}

/// dot(to - from, point - from).
double projection(Vec2 from, Vec2 to, Vec2 point) {
    const double alongX = (to.x - from.x) * (point.x - from.x);
    const double alongY = (to.y - from.y) * (point.y - from.y);
    if (std::abs(alongX + alongY) >= trustedShare * (std::abs(alongX) + std::abs(alongY))) {
        return alongX + alongY;
    }
    return dot(exactDifference(to, from), exactDifference(point, from)).rounded();
}

/// Not negative when the whole line through `segment` comes within reach of `point`.
double discriminant(Reach reach, const Segment& segment, Vec2 point) {
    const Vec2 along = segment.to - segment.from;
    const double left = along.x * (point.y - segment.from.y);
    const double right = along.y * (point.x - segment.from.x);
    const double limit = reach.rounded() * reach.rounded() * dot(along, along);
    const double terms = std::abs(left) + std::abs(right);
    const double result = limit - (left - right) * (left - right);
    if (std::abs(result) > trustedShare * (limit + terms * terms)) {
        return result;
    }
    const ExactVec2 line = exactDifference(segment.to, segment.from);
    const Exact<16> aside = cross(line, exactDifference(point, segment.from));
    return (exactSquare(reach) * dot(line, line) - aside * aside).rounded();
}

} // namespace

bool isWithin(Reach reach, Vec2 a, Vec2 b) { return squaredExcess(reach, a, b) <= 0; }

bool isWithin(Reach reach, const Segment& segment, Vec2 point) {
    if (projection(segment.from, segment.to, point) <= 0) {
        return isWithin(reach, segment.from, point);
    }
    if (projection(segment.to, segment.from, point) <= 0) {
        return isWithin(reach, segment.to, point);
    }
    return discriminant(reach, segment, point) >= 0;
}

Stretch stretchWithin(Reach reach, const Segment& step, Vec2 point) {
    const double atStart = squaredExcess(reach, step.from, point);
    const double atEnd = squaredExcess(reach, step.to, point);
    if (atStart <= 0 && atEnd <= 0) {
        return {0, 1};
    }
    const double squaredLength = dot(step.to - step.from, step.to - step.from);
    const double ahead = projection(step.from, step.to, point);
    const double root = std::sqrt(std::max(discriminant(reach, step, point), 0.0));
    Stretch roots{ahead / squaredLength, ahead / squaredLength};
    if (root > 0) {
        // The form of the quadratic formula that cancels nothing.
        const double far = ahead + std::copysign(root, ahead);
        roots = {std::min(far / squaredLength, atStart / far), std::max(far / squaredLength, atStart / far)};
    }
    const bool arrivesAtEnd = atEnd == 0 && projection(step.to, step.from, point) <= 0;
    const double from = arrivesAtEnd ? 1 : std::clamp(roots.from, 0.0, 1.0);
    const double start = atStart <= 0 ? 0 : from;
    return {start, atEnd <= 0 ? 1 : std::max(start, std::min(roots.to, 1.0))};
}

} // namespace zonesmith
