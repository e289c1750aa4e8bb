#include "zonesmith/routes/sampled_walk.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace zonesmith {
namespace {

/// A boundary is inside, so a tick that lands on one sees an enter, and not yet an exit.
double tickThatSees(EventKind kind, double ticks) {
    constexpr double rounding = 1e-9;
    return kind == EventKind::Enter ? std::ceil(ticks - rounding) : std::floor(ticks + rounding) + 1;
}

} // namespace

MeasuredPath::MeasuredPath(std::span<const Vec2> positions) {
    for (const Vec2 position : positions) {
        append(position);
    }
}

void MeasuredPath::append(Vec2 position) {
    distances_.push_back(positions_.empty() ? 0 : length() + distance(positions_.back(), position));
    positions_.push_back(position);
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

bool isSeenByTick(double from, double to, double pixelsPerTick) {
    return tickThatSees(EventKind::Enter, from / pixelsPerTick) < tickThatSees(EventKind::Exit, to / pixelsPerTick);
}

std::vector<bool> missedBySampling(const MeasuredPath& path, std::span<const WalkEvent> events, double pixelsPerTick) {
    const auto tickOf = [&](const WalkEvent& event) {
        return tickThatSees(event.kind, path.distanceOf(event) / pixelsPerTick);
    };
    std::vector<bool> missed(events.size());
    std::unordered_map<Slot, std::size_t> unpaired;
    for (std::size_t number = 0; number < events.size(); ++number) {
        const auto [last, isFirst] = unpaired.try_emplace(events[number].zone, number);
        if (!isFirst && tickOf(events[last->second]) >= tickOf(events[number])) {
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
