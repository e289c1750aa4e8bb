#include "zonesmith/query/zone_set.h"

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

void ZoneSet::dropDisabled(BatchAnswer& answer) const {
    if (offCount_ == 0) {
        return;
    }
    std::size_t read = 0;
    std::size_t kept = 0;
    for (std::size_t& start : answer.starts) {
        for (; read < start; ++read) {
            if (off_[answer.zones[read]] == 0) {
                answer.zones[kept++] = answer.zones[read];
            }
        }
        start = kept;
    }
    answer.zones.resize(kept);
}

} // namespace zonesmith
