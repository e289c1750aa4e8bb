#pragma once

#include "zonesmith/checks/problem.h"
#include "zonesmith/model/items.h"

// For checks that treat zones and markers alike.

namespace zonesmith::checks {

/// The problem, naming that zone or marker.
[[nodiscard]] inline Problem aboutItem(ItemRef item, Problem problem) {
    if (item.isMarker) {
        problem.probe = item.slot;
    } else {
        problem.zones = {item.slot};
    }
    return problem;
}

/// Calls `mend(item)` for the problem's probe, or else its first zone, if that is still there.
template <class Mend> void mendItemOf(Edit& edit, const Problem& problem, Mend mend) {
    if (problem.probe && edit.probes.has(*problem.probe)) {
        mend(edit.probes.modify(*problem.probe));
    } else if (!problem.zones.empty() && edit.zones.has(problem.zones.front())) {
        mend(edit.zones.modify(problem.zones.front()));
    }
}

/// Whether a marker came or went, or had one of these members changed.
template <auto... Members> [[nodiscard]] bool changesMarkers(const Change& change) {
    return std::ranges::any_of(change.probes, [](const Swap<Probe>& swap) {
        const Probe* before = asItem(swap.before.get());
        const Probe* after = asItem(swap.after.get());
        return before && after ? ((before->*Members != after->*Members) || ...) : before != after;
    });
}

} // namespace zonesmith::checks
