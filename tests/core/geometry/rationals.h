#pragma once

#include "zonesmith/geometry/shape.h"

#include <gmpxx.h>

// The reference that the exact code is held to: the plain formulas, in rationals.

namespace zonesmith::test {

[[nodiscard]] inline mpq_class rationalCross(Vec2 a, Vec2 b, Vec2 c) {
    return (mpq_class(b.x) - a.x) * (mpq_class(c.y) - a.y) - (mpq_class(b.y) - a.y) * (mpq_class(c.x) - a.x);
}

[[nodiscard]] inline int rationalTurn(Vec2 a, Vec2 b, Vec2 c) { return sgn(rationalCross(a, b, c)); }

[[nodiscard]] inline mpq_class rationalArea(std::span<const Vec2> ring) {
    mpq_class twice;
    for (std::size_t i = 2; i < ring.size(); ++i) {
        twice += rationalCross(ring[0], ring[i - 1], ring[i]);
    }
    return twice / 2;
}

} // namespace zonesmith::test
