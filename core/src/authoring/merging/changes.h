#pragma once

#include "zonesmith/authoring/merging/entries.h"

namespace zonesmith::merging {

struct ValueChange {
    Place place;
    Entry before;
    Entry after;
    bool isOrder = false; ///< The two are then the keys of the list at `place`.
};

/// The smallest values in which two differ. A shape is one value.
[[nodiscard]] std::vector<ValueChange> changesBetween(const Place& place, const Entry& before, const Entry& after);

} // namespace zonesmith::merging
