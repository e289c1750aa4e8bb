#pragma once

#include "zonesmith/routes/walks.h"

namespace zonesmith {

/// A path, measured in pixels from its start.
class MeasuredPath {
public:
    MeasuredPath() = default;
    explicit MeasuredPath(std::span<const Vec2> positions);

    void append(Vec2 position);

    [[nodiscard]] const std::vector<Vec2>& positions() const { return positions_; }
    [[nodiscard]] double length() const { return distances_.empty() ? 0 : distances_.back(); }
    [[nodiscard]] double distanceOf(const WalkEvent& event) const;
    /// Stops at either end. The path must not be empty.
    [[nodiscard]] Vec2 at(double along) const;

private:
    std::vector<Vec2> positions_;
    std::vector<double> distances_;
};

/// Whether a tick lands on the stretch of a path between two distances, ends included.
[[nodiscard]] bool isSeenByTick(double from, double to, double pixelsPerTick);

/// For each event, whether a game misses it by looking only at the start, every `pixelsPerTick`, and where the body
/// stops. They come in pairs: a visit to a zone, or a spell outside one, that falls between two ticks.
[[nodiscard]] std::vector<bool> missedBySampling(const MeasuredPath& path, std::span<const WalkEvent> events,
                                                 double pixelsPerTick);

} // namespace zonesmith
