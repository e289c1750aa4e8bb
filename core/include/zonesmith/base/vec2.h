#pragma once

#include <cmath>

namespace zonesmith {

/// The largest magnitude of a coordinate, in level pixels.
inline constexpr double maxCoordinate = 1e9;
/// Values nearer to zero are read as 0, which keeps exact arithmetic clear of underflow.
inline constexpr double minCoordinate = 1e-30;

/// A point or a direction in level pixels: x right, y down.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double k) { return {a.x * k, a.y * k}; }
    friend constexpr Vec2 operator/(Vec2 a, double k) { return {a.x / k, a.y / k}; }
};

struct Segment {
    Vec2 from;
    Vec2 to;

    friend constexpr bool operator==(const Segment&, const Segment&) = default;
};

// Rounded arithmetic, for measuring and drawing. Decisions belong to predicates.h.

[[nodiscard]] constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
[[nodiscard]] constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
[[nodiscard]] constexpr Vec2 midpoint(Vec2 a, Vec2 b) { return (a + b) / 2; }
[[nodiscard]] inline double length(Vec2 v) { return std::sqrt(dot(v, v)); }
[[nodiscard]] inline double distance(Vec2 a, Vec2 b) { return length(b - a); }
[[nodiscard]] inline bool isFinite(Vec2 v) { return std::isfinite(v.x) && std::isfinite(v.y); }

/// By x, then y.
[[nodiscard]] constexpr bool comesBefore(Vec2 a, Vec2 b) { return a.x < b.x || (a.x == b.x && a.y < b.y); }

[[nodiscard]] inline double flushTiny(double value) { return std::abs(value) < minCoordinate ? 0.0 : value; }
[[nodiscard]] inline Vec2 flushTiny(Vec2 v) { return {flushTiny(v.x), flushTiny(v.y)}; }

[[nodiscard]] constexpr Vec2 nearestOn(const Segment& segment, Vec2 point) {
    const Vec2 along = segment.to - segment.from;
    const double reach = dot(point - segment.from, along);
    if (reach <= 0) {
        return segment.from;
    }
    return reach >= dot(along, along) ? segment.to : segment.from + along * (reach / dot(along, along));
}

} // namespace zonesmith
