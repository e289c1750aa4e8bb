#pragma once

#include "item_problems.h"
#include "zonesmith/model/property_kinds.h"

namespace zonesmith::checks {

/// For a problem whose subject is a field of its zone or marker.
inline const Fix clearTheField{"Clear the Field", [](Edit& edit, const Problem& problem) {
                                   mendItemOf(edit, problem,
                                              [&](auto& item) { removeProperty(item, problem.subject); });
                               }};

} // namespace zonesmith::checks
