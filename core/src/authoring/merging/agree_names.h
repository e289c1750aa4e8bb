#pragma once

#include "disputes.h"
#include "versions.h"

namespace zonesmith::merging {

/// Gives each thing that a side renamed one name in all three versions, so that what the other side did follows it.
void agreeOnNames(Versions& versions, LevelDisputes& disputes);

} // namespace zonesmith::merging
