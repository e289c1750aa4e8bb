#pragma once

#include "zonesmith/base/box.h"

#include <array>
#include <bit>
#include <cstdint>
#include <span>

namespace zonesmith::point_index {

/// A place relative to the middle of the index, rounded.
struct RoughPoint {
    float x;
    float y;
};

/// One convex piece of a zone in one cache line: up to eight half-planes, with 16-bit numbers in the piece's own frame.
///
/// A point's *depth* is the least of `(a x + b y >> 16) + c` over the half-planes, where x and y are
/// `(point - origin) * scale`, cut to whole numbers and clamped to 16 bits. Below 0 it is surely outside, and from
/// `band()` on it is surely inside and off the boundary. Only between the two is the exact test needed.
struct alignas(64) Sieve {
    static constexpr std::size_t lanes = 8;
    /// A band that leaves every point that is not surely outside to the exact test.
    static constexpr std::uint16_t neverSure = 0x7FFF;

    std::array<std::int16_t, 2 * lanes> normals; ///< a and b in turn.
    std::array<std::int16_t, lanes> offsets;     ///< c.
    RoughPoint origin;
    float scale; ///< Its last 16 bits double as the band, for want of room.
    std::uint32_t zone;

    [[nodiscard]] int band() const { return static_cast<int>(std::bit_cast<std::uint32_t>(scale) & 0xFFFFU); }
};

static_assert(sizeof(Sieve) == 64);

// `bounds` are those of the piece, less `middle`.

/// `outline` is convex, of either winding, with at most eight vertices.
[[nodiscard]] Sieve sieveOfPolygon(std::span<const Vec2> outline, const Box& bounds, Vec2 middle, bool mayBeSure);
[[nodiscard]] Sieve sieveOfCircle(Vec2 center, double radius, const Box& bounds, Vec2 middle);

} // namespace zonesmith::point_index
