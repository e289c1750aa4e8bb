#pragma once

#include "zonesmith/base/vec2.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace zonesmith {

/// How a game measures positions: the reverse of an export.
struct PointUnits {
    bool yUp = false;
    double pixelsPerUnit = 1;
    Vec2 origin = {}; ///< The game's (0, 0), in level pixels.

    bool operator==(const PointUnits&) const = default;

    [[nodiscard]] Vec2 toPixels(Vec2 point) const;
    /// "100 pixels per unit, y up".
    [[nodiscard]] std::string description() const;
};

/// Units that a log may be in.
struct NamedUnits {
    std::string name;  ///< As the command line takes it.
    std::string title; ///< As the editor shows it.
    PointUnits units;
    bool isTarget = false; ///< One of the level's own export targets, rather than an engine's habit.
};

/// Tries units on a log, to see how many of its points then lie in a zone. A long log is sampled evenly.
class UnitsTrial {
public:
    /// The zones at a point in level pixels, within the coordinate limits, by any numbers that tell them apart.
    using ZonesAt = std::function<std::vector<std::uint32_t>(Vec2)>;

    struct Fit {
        std::size_t hits = 0;  ///< Points in a zone.
        std::size_t zones = 0; ///< Zones with a point.
    };

    UnitsTrial(std::span<const Vec2> points, ZonesAt zonesAt);

    [[nodiscard]] std::size_t sampleSize() const { return sample_.size(); }
    [[nodiscard]] Fit fitOf(const PointUnits& units) const;
    /// The place of the choice that plainly suits the points better than level pixels do.
    [[nodiscard]] std::optional<std::size_t> proposal(std::span<const NamedUnits> choices) const;

private:
    std::vector<Vec2> sample_;
    ZonesAt zonesAt_;
};

/// Finite, and within the coordinate limits.
[[nodiscard]] inline bool isPlaceable(Vec2 point) {
    return std::abs(point.x) <= maxCoordinate && std::abs(point.y) <= maxCoordinate;
}

} // namespace zonesmith
