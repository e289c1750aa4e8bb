#pragma once

#include "zonesmith/routes/walks.h"

#include <algorithm>

namespace zonesmith {

/// A path, measured in pixels from its start. A teleport adds nothing to its length.
class MeasuredPath {
public:
    MeasuredPath() = default;
    explicit MeasuredPath(std::span<const Vec2> positions, std::span<const std::size_t> teleports = {});

    void append(Vec2 position, bool isTeleport = false);
    /// The path must not be empty.
    void removeLast();

    [[nodiscard]] const std::vector<Vec2>& positions() const { return positions_; }
    [[nodiscard]] const std::vector<std::size_t>& teleports() const { return teleports_; }
    [[nodiscard]] bool isTeleport(std::size_t step) const { return std::ranges::binary_search(teleports_, step); }
    [[nodiscard]] double length() const { return distances_.empty() ? 0 : distances_.back(); }
    [[nodiscard]] double distanceTo(std::size_t step) const { return distances_[step]; }
    [[nodiscard]] double distanceOf(const WalkEvent& event) const;
    /// Stops at either end, and at a teleport gives its arrival. The path must not be empty.
    [[nodiscard]] Vec2 at(double along) const;

private:
    std::vector<Vec2> positions_;
    std::vector<std::size_t> teleports_;
    std::vector<double> distances_;
};

/// Whether one tick sees the body between two events of a zone. Ticks start afresh after each teleport.
[[nodiscard]] bool isSeenByTick(const MeasuredPath& path, const WalkEvent& first, const WalkEvent& second,
                                double pixelsPerTick);

/// Where the body is at each tick between two distances along the path.
[[nodiscard]] std::vector<Vec2> ticksBetween(const MeasuredPath& path, double from, double to, double pixelsPerTick);

/// For each event, whether a game misses it by looking only at the start, every `pixelsPerTick`, where the body
/// stops, and at both ends of a teleport. They come in pairs: a visit to a zone, or a spell outside one, that falls
/// between two ticks.
[[nodiscard]] std::vector<bool> missedBySampling(const MeasuredPath& path, std::span<const WalkEvent> events,
                                                 double pixelsPerTick);

} // namespace zonesmith
