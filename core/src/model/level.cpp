#include "zonesmith/model/level.h"

namespace zonesmith {

void sortInZoneOrder(const Level& level, std::vector<Slot>& zones) {
    const auto comesFirst = [&](Slot a, Slot b) {
        const int first = level.zones[a].priority;
        const int second = level.zones[b].priority;
        return first != second ? first > second : a < b;
    };
    if (!std::ranges::is_sorted(zones, comesFirst)) {
        std::ranges::sort(zones, comesFirst);
    }
}

double roundTo(double precision, double value) {
    if (precision > 0) {
        // Dividing by 1000 gives the double nearest to the decimal; multiplying by 0.001 may not.
        const double steps = std::round(1 / precision);
        const bool dividesOne = steps >= 1 && std::abs(steps * precision - 1) < 1e-12;
        value = dividesOne ? std::round(value * steps) / steps : std::round(value / precision) * precision;
    }
    return flushTiny(std::clamp(value, -maxCoordinate, maxCoordinate));
}

Vec2 roundTo(double precision, Vec2 point) { return {roundTo(precision, point.x), roundTo(precision, point.y)}; }

} // namespace zonesmith
