#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/geometry/shape.h"

#include <array>

namespace zonesmith {

/// The lines of a small convex polygon's sides, in two cache lines. They bound distances with no branch or root.
class alignas(64) ConvexSides {
public:
    /// Each errs towards the outline.
    struct Bounds {
        double depth = 0;     ///< If positive, the step's end is at least this far inside.
        double distance = 0;  ///< If positive, the step's end is at least this far outside.
        double clearance = 0; ///< If positive, all of the step is at least this far outside.
    };

    /// `shape` must be usable, and outlive this.
    ZONESMITH_API explicit ConvexSides(const Shape& shape);

    [[nodiscard]] const Shape& shape() const { return *shape_; }
    /// False unless the shape is a convex polygon of few vertices. Only then are there bounds.
    [[nodiscard]] bool exist() const { return size_ > 0; }

    [[nodiscard]] Bounds measure(const Segment& step) const {
        const Vec2 from = step.from - origin_;
        const Vec2 to = step.to - origin_;
        const Lanes atStart = heightsOf(from);
        const Lanes atEnd = heightsOf(to);
        Lanes throughout;
        for (std::size_t i = 0; i < mostSides; ++i) {
            throughout[i] = std::min(atStart[i], atEnd[i]);
        }
        const double error = std::max(errorAt(from), errorAt(to));
        const double height = greatestOf(atEnd);
        return {-height - error, height - error, greatestOf(throughout) - error};
    }

    /// The same for an upright box about the step's positions. `ownHalf` is half the size of the shape's bounds.
    [[nodiscard]] Bounds measureBox(const Segment& step, Vec2 half, Vec2 ownHalf) const {
        const Vec2 from = step.from - origin_;
        const Vec2 to = step.to - origin_;
        const Lanes atStart = heightsOf(from);
        Lanes atEnd = heightsOf(to);
        Lanes throughout;
        for (std::size_t i = 0; i < mostSides; ++i) {
            const float reach =
                std::abs(normalX_[i]) * static_cast<float>(half.x) + std::abs(normalY_[i]) * static_cast<float>(half.y);
            throughout[i] = std::min(atStart[i], atEnd[i]) - reach;
            atEnd[i] -= reach;
        }
        // The box's own sides separate too.
        const Vec2 both = half + ownHalf;
        const double height = std::max({double{greatestOf(atEnd)}, std::abs(to.x) - both.x, std::abs(to.y) - both.y});
        const double clear = std::max({double{greatestOf(throughout)},
                                       std::max(std::min(from.x, to.x), -std::max(from.x, to.x)) - both.x,
                                       std::max(std::min(from.y, to.y), -std::max(from.y, to.y)) - both.y});
        const double error = 2 * (std::max(errorAt(from), errorAt(to)) + errorAt(half)) +
                             1e-15 * (std::abs(origin_.x) + std::abs(origin_.y));
        return {-height - error, height - error, clear - error};
    }

    /// No less than the distance from `point` to the zone, and close to it outside.
    [[nodiscard]] ZONESMITH_API double distanceAtMost(Vec2 point) const;

private:
    static constexpr std::size_t mostSides = 8;
    using Lanes = std::array<float, mostSides>;

    /// A height takes six roundings to a float, each under 6e-8 of this sum.
    [[nodiscard]] double errorAt(Vec2 offset) const { return 1e-6 * (size_ + std::abs(offset.x) + std::abs(offset.y)); }

    /// How far a point lies outside each line.
    [[nodiscard]] Lanes heightsOf(Vec2 offset) const {
        const auto x = static_cast<float>(offset.x);
        const auto y = static_cast<float>(offset.y);
        Lanes heights;
        for (std::size_t i = 0; i < mostSides; ++i) {
            heights[i] = normalX_[i] * x + normalY_[i] * y - reach_[i];
        }
        return heights;
    }

    [[nodiscard]] static float greatestOf(const Lanes& lanes) {
        return std::max(std::max(std::max(lanes[0], lanes[4]), std::max(lanes[1], lanes[5])),
                        std::max(std::max(lanes[2], lanes[6]), std::max(lanes[3], lanes[7])));
    }

    const Shape* shape_;
    Vec2 origin_;
    double size_ = 0;
    // A polygon of fewer sides repeats some.
    Lanes normalX_{};
    Lanes normalY_{};
    Lanes reach_{};
};

} // namespace zonesmith
