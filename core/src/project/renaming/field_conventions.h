#pragma once

#include "rename_draft.h"

namespace zonesmith::renaming {

/// Makes the door conventions read a field under its new name. It comes before the levels take the rename.
void followFieldInConventions(RenameDraft& draft, const Rename& rename);

} // namespace zonesmith::renaming
