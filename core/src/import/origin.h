#pragma once

#include "zonesmith/level/level.h"

// An imported item's `origin` names its map object, and holds a fingerprint of each thing that the map last said of
// it. Comparing fingerprints tells what the map has changed since, so that only that overrides edits made here.

namespace zonesmith {

/// Empty for an item that was made here.
[[nodiscard]] const std::string& mapObjectOf(const Object& origin);

/// Gives a zone or probe, fresh from the map, its origin.
void stampOrigin(Zone& zone);
void stampOrigin(Probe& probe);

/// `fresh` has been stamped.
void takeMapChanges(Zone& zone, const Zone& fresh);
void takeMapChanges(Probe& probe, const Probe& fresh);

} // namespace zonesmith
