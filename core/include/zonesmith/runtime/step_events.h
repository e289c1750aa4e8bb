#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/geometry/sweep.h"
#include "zonesmith/model/event_kind.h"

namespace zonesmith {

/// Gathers what one body fires in one step, zone by zone, and puts it in order. It keeps its buffers.
class ZONESMITH_API StepEvents {
public:
    struct Entry {
        double t = 0;
        std::uint32_t round = 0; ///< Keeps a zone's re-entry after its exit when both round to one `t`.
        EventKind kind = EventKind::Enter;
        std::uint32_t zone = 0;
    };

    void clear() { entries_.clear(); }

    /// An event that takes no sweep, at `t` 0.
    void add(EventKind kind, std::uint32_t zone) { entries_.push_back({.kind = kind, .zone = zone}); }

    /// Adds the events of one zone, and returns whether the body ends in it. The body enters at `radius`, and leaves
    /// at `exitRadius`, which is no less. `wasInside` must be what the previous step left.
    bool sweep(std::uint32_t zone, const Shape& shape, const Segment& step, double radius, double exitRadius,
               bool wasInside);

    /// The same for any body. `leaving` is `body` grown by the margin.
    bool sweepBody(std::uint32_t zone, const Shape& shape, const Segment& step, const BodyShape& body,
                   const BodyShape& leaving, bool wasInside);
    /// By `t`, then enters before exits, then zone number.
    [[nodiscard]] std::span<const Entry> sorted();

private:
    Sweeper entering_;
    Sweeper leaving_;
    std::vector<Entry> entries_;
};

} // namespace zonesmith
