#pragma once

#include "rename_draft.h"

namespace zonesmith::renaming {

/// Only a field can tell imports its former name. So where zones or markers of the type have the property and their
/// type has no such field, it gets one, with no default. Throws Refused.
void makeFieldOfFreeProperty(RenameDraft& draft, const Rename& rename);

} // namespace zonesmith::renaming
