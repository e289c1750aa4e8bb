#pragma once

#include "edge_contact.h"

#include <optional>

// Where a moving upright box touches an edge. Every decision is exact.
namespace zonesmith {

/// The box's centre must keep to the positive side of `line`, less the box's own reach across it.
struct BoxLimit {
    Segment line;
    Vec2 half;
    Vec2 more; ///< Adds to `half` without rounding.
};

/// A place on a step: where it passes a limit, or else its start or its end.
struct StepPlace {
    double t = 0; ///< The nearest double.
    std::optional<BoxLimit> limit = {};
};

/// Negative when `a` comes first, and 0 when they are one place.
[[nodiscard]] int comparePlaces(const Segment& step, const StepPlace& a, const StepPlace& b);

struct BoxStretch {
    StepPlace from{0};
    StepPlace to{1};
    bool atStart = true;
    bool atEnd = true;
};

/// The edge may be just a point.
[[nodiscard]] std::optional<BoxStretch> stretchOfBox(const Segment& edge, const Segment& step, Vec2 half,
                                                     Vec2 more = {});

} // namespace zonesmith
