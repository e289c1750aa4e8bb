#include "zonesmith/runtime/zone_set.h"

#include <array>
#include <stdexcept>

namespace zonesmith {

void ZoneSet::setEnabled(std::uint32_t zone, bool enabled) {
    if (zone >= size()) {
        throw std::out_of_range("There is no zone " + std::to_string(zone) + ".");
    }
    if (enabled != isEnabled(zone)) {
        off_.resize(size());
        off_[zone] = enabled ? 0 : 1;
        offCount_ = enabled ? offCount_ - 1 : offCount_ + 1;
        ++switchCount_;
    }
}

std::size_t ZoneSet::queryEnabled(Vec2 point, std::span<std::uint32_t> found) const {
    std::array<std::uint32_t, 64> all;
    const std::size_t depth = queryIndex(point, all);
    if (depth > all.size()) {
        return queryCircle(point, 0, found); // Slower, but it needs no room for the zones that are off.
    }
    std::size_t count = 0;
    for (const std::uint32_t zone : std::span(all).first(depth)) {
        if (off_[zone] == 0 && ++count <= found.size()) {
            found[count - 1] = zone;
        }
    }
    return count;
}

std::size_t ZoneSet::queryEnabledBatch(std::span<const Vec2> points, std::span<std::uint32_t> found,
                                       std::span<std::uint32_t> starts) const {
    std::size_t total = 0;
    for (std::size_t i = 0; i <= points.size(); ++i) {
        if (!starts.empty()) {
            starts[i] = static_cast<std::uint32_t>(total);
        }
        if (i < points.size()) {
            total += queryEnabled(points[i], found.subspan(std::min(total, found.size())));
        }
    }
    return total;
}

} // namespace zonesmith
