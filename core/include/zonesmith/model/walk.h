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

    bool operator==(const Walk&) const = default;

    [[nodiscard]] const std::string& label() const { return name.empty() ? id : name; }
};

} // namespace zonesmith
