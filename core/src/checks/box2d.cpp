#include "zonesmith/checks/box2d.h"

#include "floats.h"
#include "zonesmith/geometry/convex_parts.h"

#include <algorithm>

namespace zonesmith {
namespace {

constexpr double linearSlop = 0.005;
constexpr double floatEpsilon = std::numeric_limits<float>::epsilon();

/// The hull of one part, worked out as one version of Box2D would.
class Box2dHull {
public:
    /// Numbers of the part's corners, in its order.
    using Corners = std::vector<std::size_t>;

    Box2dHull(std::span<const Vec2> part, Box2dVersion version) : isNewer_(version == Box2dVersion::V3) {
        for (const Vec2 corner : part) {
            points_.push_back(checks::throughFloat(corner));
            bounds_.include(points_.back());
        }
    }

    /// Those that are not close to an earlier one. Newer versions count even an earlier one that was itself lost.
    [[nodiscard]] Corners welded() const {
        const double reach = (isNewer_ ? 4 : 0.5) * linearSlop * (1 + 8 * floatEpsilon);
        Corners kept;
        Corners earlier;
        for (std::size_t i = 0; i < points_.size(); ++i) {
            const auto isClose = [&](std::size_t other) { return distance(points_[i], points_[other]) < reach; };
            if (std::ranges::none_of(isNewer_ ? earlier : kept, isClose)) {
                kept.push_back(i);
            }
            earlier.push_back(i);
        }
        return kept;
    }

    /// What is left of three or more welded corners.
    [[nodiscard]] Corners hullOf(const Corners& corners) const {
        if (!isNewer_) {
            return straightened(corners);
        }
        // Quickhull starts from the corner furthest from the middle of the bounds, and rounding decides a tie.
        const Vec2 middle = (bounds_.min + bounds_.max) * 0.5;
        const double reach = distance(middle, points_[furthestFrom(middle, corners)]);
        const double rounding = 4 * floatEpsilon * (length(middle) + reach);
        Corners fewest = corners;
        for (const std::size_t start : corners) {
            if (distance(middle, points_[start]) >= reach - rounding) {
                if (Corners hull = straightened(quickhull(start, corners)); hull.size() < fewest.size()) {
                    fewest = std::move(hull);
                }
            }
        }
        return fewest;
    }

    [[nodiscard]] bool hasArea(const Corners& corners) const {
        Ring ring;
        for (const std::size_t corner : corners) {
            ring.push_back(points_[corner]);
        }
        return ring.size() >= 3 && signedArea(ring) > floatEpsilon;
    }

private:
    [[nodiscard]] std::size_t furthestFrom(Vec2 point, const Corners& corners) const {
        return std::ranges::max(corners, {}, [&](std::size_t corner) { return distance(point, points_[corner]); });
    }

    /// How far `corner` lies outside the chord, times the chord's length.
    [[nodiscard]] double bulge(std::size_t from, std::size_t corner, std::size_t to) const {
        return cross(points_[corner] - points_[from], points_[to] - points_[from]);
    }

    [[nodiscard]] bool standsOut(std::size_t from, std::size_t corner, std::size_t to) const {
        const Vec2 side = points_[corner] - points_[from];
        const Vec2 chord = points_[to] - points_[from];
        const double rounding = 4 * floatEpsilon * (std::abs(side.x * chord.y) + std::abs(side.y * chord.x));
        return bulge(from, corner, to) > rounding + (isNewer_ ? 2 * linearSlop * length(chord) : 0);
    }

    /// Appends the hull's corners between two that it has.
    void appendBetween(std::size_t from, std::size_t to, Corners candidates, Corners& hull) const {
        std::erase_if(candidates, [&](std::size_t corner) { return corner == to || bulge(from, corner, to) <= 0; });
        if (candidates.empty()) {
            return;
        }
        const std::size_t apex =
            std::ranges::max(candidates, {}, [&](std::size_t corner) { return bulge(from, corner, to); });
        if (standsOut(from, apex, to)) {
            std::erase(candidates, apex);
            appendBetween(from, apex, candidates, hull);
            hull.push_back(apex);
            appendBetween(apex, to, candidates, hull);
        }
    }

    /// A part twice as thick as the tolerance can still vanish here, when it lies evenly about its longest chord.
    [[nodiscard]] Corners quickhull(std::size_t start, const Corners& corners) const {
        const std::size_t end = furthestFrom(points_[start], corners);
        Corners hull;
        for (const auto& [from, to] : {std::pair(start, end), std::pair(end, start)}) {
            Corners candidates;
            for (const std::size_t corner : corners) {
                if (standsOut(from, corner, to)) {
                    candidates.push_back(corner);
                }
            }
            hull.push_back(from);
            appendBetween(from, to, std::move(candidates), hull);
        }
        return hull;
    }

    /// Each removal starts the search again, from the second corner.
    [[nodiscard]] Corners straightened(Corners hull) const {
        for (std::size_t i = 0; hull.size() > 2 && i < hull.size();) {
            const std::size_t middle = (i + 1) % hull.size();
            if (standsOut(hull[i], hull[middle], hull[(i + 2) % hull.size()])) {
                ++i;
            } else {
                hull.erase(hull.begin() + static_cast<std::ptrdiff_t>(middle));
                i = 0;
            }
        }
        return hull;
    }

    bool isNewer_;
    Ring points_;
    Box bounds_;
};

std::size_t firstCornerMissingFrom(const Box2dHull::Corners& corners) {
    std::size_t corner = 0;
    while (std::ranges::find(corners, corner) != corners.end()) {
        ++corner;
    }
    return corner;
}

} // namespace

Box2dOutcome box2dOutcomeOf(std::span<const Vec2> part, Box2dVersion version) {
    if (part.size() > defaultMaxVertices) {
        return {Box2dFate::Dropped, defaultMaxVertices};
    }
    const Box2dHull box2d(part, version);
    const Box2dHull::Corners welded = box2d.welded();
    const Box2dHull::Corners hull = welded.size() < 3 ? welded : box2d.hullOf(welded);
    Box2dOutcome outcome;
    if (welded.size() < part.size()) {
        outcome = {Box2dFate::Welded, firstCornerMissingFrom(welded)};
    } else if (hull.size() < part.size()) {
        outcome = {Box2dFate::Straightened, firstCornerMissingFrom(hull)};
    }
    if (!box2d.hasArea(hull)) {
        outcome.fate = Box2dFate::Dropped;
    }
    return outcome;
}

} // namespace zonesmith
