#pragma once

#include "disputes.h"
#include "versions.h"

namespace zonesmith::merging {

/// Pins what one side removed or changed while the other began to rely on it. What went with a zone that is thereby
/// kept, or with one that the other side edited, is put back.
void pinWhatIsReliedOn(Versions& versions, LevelDisputes& disputes);

} // namespace zonesmith::merging
