#pragma once

#include "zonesmith/authoring/shaping/outcome.h"
#include "zonesmith/model/change.h"

#include <functional>
#include <map>

namespace zonesmith::shaping {

/// Thrown while planning.
struct Refused {
    Refusal refusal = Refusal::Failed;
    std::optional<Slot> culprit;
};

/// What an operation will do, worked out in full before anything changes.
struct Plan {
    std::vector<std::pair<Slot, std::vector<Shape>>> replaced;
    std::vector<Slot> removed;
    std::map<Slot, Slot> absorbed; ///< Each goes, and its references pass to the zone that it maps to.

    /// The first piece takes the zone's place. Refuses when there is none.
    void replace(Slot zone, std::vector<Shape> pieces);
};

/// Carries out what `planning` plans, unless it throws. A plan that replaces nothing is refused as `whenIdle`.
Outcome carryOut(Edit& edit, Refusal whenIdle, const std::function<void(Plan&)>& planning);

/// Refuses a faulty zone.
[[nodiscard]] const Shape& usableShape(const Edit& edit, Slot zone);
/// Refuses a faulty zone, and a circle that rounding would flatten.
[[nodiscard]] Shape usablePolygon(const Edit& edit, Slot zone);

[[nodiscard]] inline double precisionOf(const Edit& edit) { return edit.level().settings.precision; }

} // namespace zonesmith::shaping
