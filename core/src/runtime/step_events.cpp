#include "zonesmith/runtime/step_events.h"

#include <tuple>

namespace zonesmith {

bool StepEvents::sweep(std::uint32_t zone, const Shape& shape, const Segment& step, double radius, double exitRadius,
                       bool wasInside) {
    return sweepBody(zone, shape, step, {{}, radius}, {{}, exitRadius}, wasInside);
}

bool StepEvents::sweepBody(std::uint32_t zone, const Shape& shape, const Segment& step, const BodyShape& body,
                           const BodyShape& leaving, bool wasInside) {
    const Contact& touching = entering_.sweepBody(shape, step, body);
    if (!wasInside && touching.stretches.empty()) {
        return false;
    }
    const bool hasMargin = leaving.radius > body.radius;
    const Contact& holding = hasMargin ? leaving_.sweepBody(shape, step, leaving) : touching;

    Entry last{.zone = zone};
    const auto fire = [&](EventKind kind, double t) {
        const bool reenters = kind == EventKind::Enter && last.kind == EventKind::Exit;
        last = {std::max(t, last.t), t > last.t ? 0 : last.round + (reenters ? 1 : 0), kind, zone};
        entries_.push_back(last);
    };
    bool inside = wasInside;
    std::size_t touch = 0;
    for (std::size_t i = 0; i < holding.stretches.size(); ++i) {
        const Stretch held = holding.stretches[i];
        const bool isLast = i + 1 == holding.stretches.size();
        if (!hasMargin) {
            touch = i;
        }
        if (!inside && touch < touching.stretches.size() && (isLast || touching.stretches[touch].from <= held.to)) {
            fire(EventKind::Enter, touching.stretches[touch].from);
            inside = true;
        }
        while (hasMargin && touch < touching.stretches.size() && touching.stretches[touch].to <= held.to) {
            ++touch;
        }
        if (inside && !(isLast && holding.atEnd)) {
            fire(EventKind::Exit, held.to);
            inside = false;
        }
    }
    return inside;
}

std::span<const StepEvents::Entry> StepEvents::sorted() {
    std::ranges::sort(entries_, {}, [](const Entry& one) { return std::tuple(one.t, one.round, one.kind, one.zone); });
    return entries_;
}

} // namespace zonesmith
