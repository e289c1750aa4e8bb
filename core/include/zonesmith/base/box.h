#pragma once

#include "zonesmith/base/vec2.h"

#include <algorithm>
#include <limits>

namespace zonesmith {

/// A closed axis-aligned box. The default one is empty and grows by `include`.
struct Box {
    Vec2 min{std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
    Vec2 max{-std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity()};

    friend constexpr bool operator==(const Box&, const Box&) = default;

    [[nodiscard]] static constexpr Box spanning(Vec2 a, Vec2 b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }
    [[nodiscard]] static constexpr Box around(Vec2 center, double reach) { return Box{center, center}.grown(reach); }

    [[nodiscard]] constexpr bool isEmpty() const { return min.x > max.x || min.y > max.y; }
    [[nodiscard]] constexpr double width() const { return max.x - min.x; }
    [[nodiscard]] constexpr double height() const { return max.y - min.y; }
    [[nodiscard]] constexpr Vec2 center() const { return midpoint(min, max); }
    [[nodiscard]] constexpr Box grown(double by) const { return {min - Vec2{by, by}, max + Vec2{by, by}}; }

    [[nodiscard]] constexpr bool contains(Vec2 p) const {
        return min.x <= p.x && p.x <= max.x && min.y <= p.y && p.y <= max.y;
    }
    [[nodiscard]] constexpr bool contains(const Box& other) const { return contains(other.min) && contains(other.max); }
    [[nodiscard]] constexpr bool intersects(const Box& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
    }

    constexpr void include(const Box& other) {
        min = {std::min(min.x, other.min.x), std::min(min.y, other.min.y)};
        max = {std::max(max.x, other.max.x), std::max(max.y, other.max.y)};
    }
    constexpr void include(Vec2 point) { include(Box{point, point}); }
};

} // namespace zonesmith
