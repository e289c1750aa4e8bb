#include "zonesmith/routes/sampled_walk.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace zonesmith {
namespace {

/// How many teleports come before it, and how many ticks since the last.
using TickNumber = std::pair<std::ptrdiff_t, double>;

/// A boundary is inside, so a tick that lands on one sees an enter, and not yet an exit.
TickNumber tickThatSees(const MeasuredPath& path, const WalkEvent& event, double pixelsPerTick) {
    constexpr double rounding = 1e-9;
    const std::vector<std::size_t>& teleports = path.teleports();
    const auto next = std::ranges::upper_bound(teleports, event.step);
    const std::size_t start = next == teleports.begin() ? 0 : *std::prev(next);
    const double ticks = (path.distanceOf(event) - path.distanceTo(start)) / pixelsPerTick;
    const double tick = event.kind == EventKind::Enter ? std::ceil(ticks - rounding) : std::floor(ticks + rounding) + 1;
    return {next - teleports.begin(), event.step == start ? 0 : tick};
}

} // namespace

MeasuredPath::MeasuredPath(std::span<const Vec2> positions, std::span<const std::size_t> teleports) {
    for (const Vec2 position : positions) {
        append(position, std::ranges::binary_search(teleports, positions_.size()));
    }
}

void MeasuredPath::append(Vec2 position, bool isTeleport) {
    if (isTeleport && !positions_.empty()) {
        teleports_.push_back(positions_.size());
    }
    distances_.push_back(length() + (positions_.empty() || isTeleport ? 0 : distance(positions_.back(), position)));
    positions_.push_back(position);
}

void MeasuredPath::removeLast() {
    positions_.pop_back();
    distances_.pop_back();
    std::erase(teleports_, positions_.size());
}

double MeasuredPath::distanceOf(const WalkEvent& event) const {
    return event.step == 0 ? 0 : std::lerp(distances_[event.step - 1], distances_[event.step], event.t);
}

Vec2 MeasuredPath::at(double along) const {
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(distances_, along) - distances_.begin());
    if (next == 0 || next == positions_.size()) {
        return next == 0 ? positions_.front() : positions_.back();
    }
    const double t = (along - distances_[next - 1]) / (distances_[next] - distances_[next - 1]);
    return positions_[next - 1] + (positions_[next] - positions_[next - 1]) * t;
}

bool isSeenByTick(const MeasuredPath& path, const WalkEvent& first, const WalkEvent& second, double pixelsPerTick) {
    return tickThatSees(path, first, pixelsPerTick) < tickThatSees(path, second, pixelsPerTick);
}

std::vector<Vec2> ticksBetween(const MeasuredPath& path, double from, double to, double pixelsPerTick) {
    std::vector<Vec2> ticks;
    const std::vector<std::size_t>& teleports = path.teleports();
    for (std::size_t next = 0; next <= teleports.size(); ++next) {
        const bool isLast = next == teleports.size();
        const double start = next == 0 ? 0 : path.distanceTo(teleports[next - 1]);
        const double end = isLast ? path.length() : path.distanceTo(teleports[next]);
        const double first = std::max(0.0, std::ceil((from - start) / pixelsPerTick));
        // Counted beforehand: far along a path, a tiny stride may add nothing to a distance.
        const double count = std::min(std::floor((std::min(end, to) - start) / pixelsPerTick) - first,
                                      std::ceil((to - from) / pixelsPerTick)) +
                             1;
        for (std::size_t tick = 0; static_cast<double>(tick) < count; ++tick) {
            if (const double along = start + (first + static_cast<double>(tick)) * pixelsPerTick;
                isLast || along < end) {
                ticks.push_back(path.at(along));
            }
        }
        if (!isLast && from <= end && end <= to) {
            ticks.push_back(path.positions()[teleports[next] - 1]);
        }
    }
    return ticks;
}

std::vector<bool> missedBySampling(const MeasuredPath& path, std::span<const WalkEvent> events, double pixelsPerTick) {
    std::vector<bool> missed(events.size());
    std::unordered_map<Slot, std::size_t> unpaired;
    for (std::size_t number = 0; number < events.size(); ++number) {
        const auto [last, isFirst] = unpaired.try_emplace(events[number].zone, number);
        if (!isFirst && !isSeenByTick(path, events[last->second], events[number], pixelsPerTick)) {
            missed[last->second] = true;
            missed[number] = true;
            unpaired.erase(last);
        } else {
            last->second = number;
        }
    }
    return missed;
}

} // namespace zonesmith
