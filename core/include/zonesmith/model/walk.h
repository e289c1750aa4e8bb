#pragma once

#include "zonesmith/base/value.h"
#include "zonesmith/base/vec2.h"
#include "zonesmith/model/event_kind.h"

#include <optional>

namespace zonesmith {

struct ExpectedEvent {
    EventKind kind = EventKind::Enter;
    std::string zone; ///< Its id.

    bool operator==(const ExpectedEvent&) const = default;
};

/// A zone that fires, and the flags that this changes.
struct ExpectedFiring {
    std::string zone; ///< Its id.
    std::vector<std::string> sets;
    std::vector<std::string> clears;

    bool operator==(const ExpectedFiring&) const = default;
};

/// A saved path of a body, with the events that it must fire, in order.
struct Walk {
    std::string id;
    std::string name;
    std::vector<Vec2> path;
    double radius = 0; ///< 0 for a point.
    std::optional<std::vector<ExpectedEvent>> expected;
    Object unknown;
    /// The steps that reach their position at once, touching nothing on the way. Ascending, each from 1 to the last.
    std::vector<std::size_t> teleports = {};
    Vec2 box = {};                       ///< Width and height of an upright box, which `radius` grows.
    std::vector<std::string> flags = {}; ///< Those that are set at the start.
    /// Counts only beside `expected`. Without it, the walk asks nothing of logic.
    std::optional<std::vector<ExpectedFiring>> expectedFirings = {};

    bool operator==(const Walk&) const = default;

    [[nodiscard]] const std::string& label() const { return name.empty() ? id : name; }
};

} // namespace zonesmith
