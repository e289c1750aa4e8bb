#include "zonesmith/runtime/scatter.h"

#include <random>

namespace zonesmith {

std::vector<Vec2> scatterPoints(const Box& area, std::size_t count, std::uint64_t seed) {
    if (area.isEmpty()) {
        return {};
    }
    // The standard fixes this engine's output, but not that of its distributions.
    std::mt19937_64 engine(seed);
    const auto between = [&](double low, double high) {
        const double fraction = static_cast<double>(engine() >> 11) * 0x1p-53;
        return flushTiny(std::min(low + (high - low) * fraction, high));
    };
    std::vector<Vec2> points(count);
    for (Vec2& point : points) {
        point.x = between(area.min.x, area.max.x);
        point.y = between(area.min.y, area.max.y);
    }
    return points;
}

} // namespace zonesmith
