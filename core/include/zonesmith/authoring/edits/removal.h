#pragma once

#include "zonesmith/authoring/edits/references.h"

#include <map>
#include <span>

namespace zonesmith::edits {

/// What became of the references to something that was removed.
struct Leftovers {
    std::size_t kept = 0;    ///< They demand something of it, so each is now a finding.
    std::size_t dropped = 0; ///< They had become moot: dismissals, and that a probe is outside it.

    bool operator==(const Leftovers&) const = default;
};

/// Slots that are empty already are passed over.
Leftovers removeItems(Edit& edit, std::span<const Slot> zones, std::span<const Slot> probes);

/// Leaves every reference, for when they are pasted back.
void cutItems(Edit& edit, std::span<const Slot> zones, std::span<const Slot> probes);

/// Each zone is removed, and its references pass to the one that it maps to. Its dismissals go with it.
Leftovers absorbZones(Edit& edit, const std::map<Slot, Slot>& survivors);

/// Settles the references that `isGone` picks out, once what they name has been removed.
Leftovers releaseReferences(Edit& edit, const std::function<bool(const Reference&)>& isGone);

// Their dismissals go with them.
void removeRoute(Edit& edit, const std::string& id);
void removeWalk(Edit& edit, std::size_t place);

} // namespace zonesmith::edits
