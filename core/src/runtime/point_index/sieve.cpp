#include "sieve.h"

#include "zonesmith/geometry/predicates.h"

// Why a sieve is never wrong. Errors are in units of depth, which are 2^16 of a x + b y.
//
// - A piece lies within 2^14 of its frame's origin, and the scale keeps a float's step there below half a unit of the
//   frame. So x and y are each off by less than 1.5, and with |a| + |b| < 2^15 that costs less than 0.75.
// - Cutting a and b to whole numbers costs at most 0.5 within the piece, and 1 anywhere in the frame.
// - Each c is raised by 1.3 to 2.3. That is more than 0.75 + 0.5, so no point of the piece has a depth below 0.
// - A depth of 5 is more than 2.3 + 0.75 + 1. So such an x and y lie in the piece, which shows that they were not
//   clamped, and the true point lies inside as well.

namespace zonesmith::point_index {
namespace {

constexpr double frameReach = 16000;
constexpr double normalSize = 32000;
constexpr double depthUnit = 65536;
constexpr std::uint16_t polygonBand = 5;

void setBand(Sieve& sieve, std::uint16_t band) {
    sieve.scale = std::bit_cast<float>((std::bit_cast<std::uint32_t>(sieve.scale) & 0xFFFF0000U) | band);
}

/// With no half-planes yet. A band changes the scale by less than 1%.
Sieve frameAround(const Box& bounds, std::uint16_t band) {
    Sieve sieve{};
    sieve.offsets.fill(0x4000);
    sieve.origin = {static_cast<float>(bounds.center().x), static_cast<float>(bounds.center().y)};
    const double farthest = std::max(std::max(-bounds.min.x, -bounds.min.y), std::max(bounds.max.x, bounds.max.y));
    // The last term keeps the reading of tiny coordinates as 0 from mattering.
    const double step = std::max(std::max(bounds.width(), bounds.height()) / (2 * frameReach),
                                 std::max(farthest * 0x1p-22, 1e10 * minCoordinate));
    sieve.scale = static_cast<float>(1 / step);
    setBand(sieve, band);
    return sieve;
}

Vec2 inFrame(const Sieve& sieve, Vec2 offset) { return (offset - Vec2{sieve.origin.x, sieve.origin.y}) * sieve.scale; }

/// Keeps the points of the frame where `dot(normal, point) + offset` is not negative.
void setHalfPlane(Sieve& sieve, std::size_t lane, Vec2 normal, double offset) {
    constexpr int positive = 0x4000; // Makes the cut a floor.
    sieve.normals[2 * lane] = static_cast<std::int16_t>(normal.x);
    sieve.normals[2 * lane + 1] = static_cast<std::int16_t>(normal.y);
    sieve.offsets[lane] = static_cast<std::int16_t>(static_cast<int>(offset / depthUnit + (positive + 2.3)) - positive);
}

} // namespace

Sieve sieveOfPolygon(std::span<const Vec2> outline, const Box& bounds, Vec2 middle, bool mayBeSure) {
    Sieve sieve = frameAround(bounds, mayBeSure ? polygonBand : Sieve::neverSure);
    const int firstTurn = orientation(outline[0], outline[1], outline[2]);
    const double inward = normalSize * (firstTurn != 0 ? firstTurn : windingOf(outline));
    Vec2 from = outline.back();
    for (std::size_t lane = 0; lane < outline.size(); from = outline[lane++]) {
        const Vec2 along = outline[lane] - from;
        if (const double size = std::abs(along.x) + std::abs(along.y); size > 0) {
            const Vec2 normal = Vec2{-along.y, along.x} * (inward / size);
            setHalfPlane(sieve, lane, normal, -dot(normal, inFrame(sieve, from - middle)));
        }
    }
    return sieve;
}

Sieve sieveOfCircle(Vec2 center, double radius, const Box& bounds, Vec2 middle) {
    // The octagon around the circle, with a band that reaches the octagon within it.
    constexpr double straight = 22000;
    constexpr double slanted = straight * 0.7071067811865476;
    constexpr double betweenOctagons = 0.0762; // 1 - cos(pi / 8), rounded up.
    constexpr auto band = static_cast<std::uint16_t>(1.01 * frameReach * straight * betweenOctagons / depthUnit + 1);
    Sieve sieve = frameAround(bounds, polygonBand + band);
    std::size_t lane = 0;
    for (const Vec2 axis : {Vec2{straight, 0}, {0, straight}, {slanted, slanted}, {slanted, -slanted}}) {
        for (const Vec2 normal : {axis, -axis}) {
            setHalfPlane(sieve, lane++, normal,
                         radius * sieve.scale * straight - dot(normal, inFrame(sieve, center - middle)));
        }
    }
    return sieve;
}

} // namespace zonesmith::point_index
