#pragma once

#include "zonesmith/checks/problem.h"

namespace zonesmith::checks {

/// For a problem whose subject is a field of its zone.
inline const Fix clearTheField{"Clear the Field", [](Edit& edit, const Problem& problem) {
                                   if (edit.zones.has(problem.zones.front())) {
                                       edit.zones.modify(problem.zones.front()).properties.erase(problem.subject);
                                   }
                               }};

} // namespace zonesmith::checks
