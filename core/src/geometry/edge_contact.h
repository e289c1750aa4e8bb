#pragma once

#include "zonesmith/geometry/sweep.h"

#include <algorithm>
#include <vector>

namespace zonesmith {

/// The part of a step that lies in something convex, and whether it holds the step's ends.
struct EdgeContact {
    Stretch stretch{1, 0};
    bool atStart = false;
    bool atEnd = false;

    void include(Stretch more) { stretch = {std::min(stretch.from, more.from), std::max(stretch.to, more.to)}; }
    void add(const EdgeContact& more) {
        if (more.exists()) {
            include(more.stretch);
        }
        atStart = atStart || more.atStart;
        atEnd = atEnd || more.atEnd;
    }
    [[nodiscard]] bool exists() const { return stretch.from <= stretch.to; }
};

[[nodiscard]] EdgeContact contactWithEdge(Segment edge, const Segment& step, double radius);

/// Sorts them, and joins those that meet or nearly do.
void joinStretches(std::vector<Stretch>& stretches);

} // namespace zonesmith
