#include "zonesmith/checks/box2d.h"

#include "floats.h"
#include "zonesmith/geometry/convex_parts.h"

#include <optional>

namespace zonesmith {
namespace {

constexpr double linearSlop = 0.005;
constexpr double floatEpsilon = std::numeric_limits<float>::epsilon();

double weldDistanceOf(Box2dVersion version) {
    return (version == Box2dVersion::V3 ? 4 : 0.5) * linearSlop * (1 + 8 * floatEpsilon);
}

bool isNearlyStraight(Vec2 before, Vec2 corner, Vec2 after, Box2dVersion version) {
    const Vec2 side = corner - before;
    const Vec2 chord = after - before;
    const double rounding = 4 * floatEpsilon * (std::abs(side.x * chord.y) + std::abs(side.y * chord.x));
    return cross(side, chord) <= rounding + (version == Box2dVersion::V3 ? 2 * linearSlop * length(chord) : 0);
}

std::optional<std::size_t> findStraightCorner(const Ring& ring, Box2dVersion version) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
        if (isNearlyStraight(ring[(i + ring.size() - 1) % ring.size()], ring[i], ring[(i + 1) % ring.size()],
                             version)) {
            return i;
        }
    }
    return std::nullopt;
}

} // namespace

Box2dOutcome box2dOutcomeOf(std::span<const Vec2> part, Box2dVersion version) {
    if (part.size() > defaultMaxVertices) {
        return {Box2dFate::Dropped, defaultMaxVertices};
    }
    Box2dOutcome outcome;
    Ring kept;
    kept.reserve(part.size());
    for (std::size_t i = 0; i < part.size(); ++i) {
        const Vec2 corner = checks::throughFloat(part[i]);
        if (std::ranges::none_of(kept, [&](Vec2 other) { return distance(corner, other) < weldDistanceOf(version); })) {
            kept.push_back(corner);
        } else if (outcome.fate == Box2dFate::Unchanged) {
            outcome = {Box2dFate::Welded, i};
        }
    }
    while (const auto straight = findStraightCorner(kept, version)) {
        if (outcome.fate == Box2dFate::Unchanged) {
            outcome = {Box2dFate::Straightened, *straight};
        }
        kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(*straight));
    }
    if (kept.size() < 3 || signedArea(kept) <= floatEpsilon) {
        outcome.fate = Box2dFate::Dropped;
    }
    return outcome;
}

} // namespace zonesmith
