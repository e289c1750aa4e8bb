#include "zonesmith/geometry/predicates.h"

#include "zonesmith/geometry/exact.h"

namespace zonesmith {
namespace {

/// Relative to the sum of the terms' magnitudes. Each filtered formula rounds at most five times in a row.
constexpr double filterBound = 4 * std::numeric_limits<double>::epsilon();

/// Whether `a - b` is not rounded, as is usual for nearby points.
bool differsExactly(Vec2 a, Vec2 b) {
    // Undoing the subtraction for the larger of the two is itself exact.
    const Vec2 difference = a - b;
    return difference + b == a && a - difference == b;
}

} // namespace

int orientation(Vec2 a, Vec2 b, Vec2 c) {
    const double left = (b.x - a.x) * (c.y - a.y);
    const double right = (b.y - a.y) * (c.x - a.x);
    const double bound = filterBound * (std::abs(left) + std::abs(right));
    if (left - right > bound) {
        return 1;
    }
    if (right - left > bound) {
        return -1;
    }
    if (bound == 0 || b == c) {
        return 0;
    }
    // Rounding keeps order, so products of exact differences that differ at all differ the right way.
    if (left != right && differsExactly(b, a) && differsExactly(c, a)) {
        return static_cast<int>(left > right) - static_cast<int>(left < right);
    }
    return cross(exactDifference(b, a), exactDifference(c, a)).sign();
}

Location locateInCircle(Vec2 center, double radius, Vec2 point) {
    point = flushTiny(point);
    if (radius < 0 || !Box::around(center, radius).contains(point)) {
        return Location::Outside;
    }
    const double reach = dot(point - center, point - center);
    const double limit = radius * radius;
    if (std::abs(reach - limit) > filterBound * (reach + limit)) {
        return reach < limit ? Location::Inside : Location::Outside;
    }
    const ExactVec2 offset = exactDifference(point, center);
    const int sign = (dot(offset, offset) - exact(radius) * exact(radius)).sign();
    if (sign == 0) {
        return Location::Boundary;
    }
    return sign < 0 ? Location::Inside : Location::Outside;
}

bool liesOn(const Segment& segment, Vec2 point) {
    return Box::spanning(segment.from, segment.to).contains(point) && orientation(segment.from, segment.to, point) == 0;
}

bool touches(const Segment& a, const Segment& b) {
    return Box::spanning(a.from, a.to).intersects(Box::spanning(b.from, b.to)) &&
           orientation(a.from, a.to, b.from) * orientation(a.from, a.to, b.to) <= 0 &&
           orientation(b.from, b.to, a.from) * orientation(b.from, b.to, a.to) <= 0;
}

bool crosses(const Segment& a, const Segment& b) {
    return orientation(a.from, a.to, b.from) * orientation(a.from, a.to, b.to) < 0 &&
           orientation(b.from, b.to, a.from) * orientation(b.from, b.to, a.to) < 0;
}

int windingOf(std::span<const Vec2> ring) {
    if (ring.empty()) {
        return 0;
    }
    // The first vertex in x, then y, is a corner of the hull.
    const std::size_t count = ring.size();
    const auto corner = static_cast<std::size_t>(std::ranges::min_element(ring, comesBefore) - ring.begin());
    const auto neighbour = [&](std::size_t step) {
        std::size_t i = (corner + step) % count;
        while (i != corner && ring[i] == ring[corner]) {
            i = (i + step) % count;
        }
        return ring[i];
    };
    return orientation(neighbour(count - 1), ring[corner], neighbour(1));
}

} // namespace zonesmith
