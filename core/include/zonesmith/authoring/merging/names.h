#pragma once

#include "zonesmith/authoring/edits/references.h"
#include "zonesmith/authoring/merging/entries.h"
#include "zonesmith/authoring/merging/level_version.h"

// The things that are known by a name which a designer can change.

namespace zonesmith::merging {

enum class Named : std::uint8_t { Zone, Probe, Layer, Type, Field, Target };

/// Things whose names must differ: the ids of zones, the paths of export targets, the fields of one type.
struct NameSet {
    Named kind = Named::Zone;
    std::string type = {}; ///< For fields.
};

/// In order.
[[nodiscard]] Keys namesIn(const LevelVersion& version, const NameSet& set);

/// Where the tree holds the name of the thing that is called `name`.
[[nodiscard]] Place placeOfName(const NameSet& set, const std::string& name);
/// Empty if `place` holds no such name.
[[nodiscard]] std::optional<NameSet> nameSetAt(const Place& place);

/// `name`, with a number after it if it is taken.
[[nodiscard]] std::string freeName(const std::string& name, const Keys& taken);

/// As the editor would do it. Recorded conflicts follow too. Returns what it did.
Change rename(LevelVersion& version, const NameSet& set, const Renames& names);

} // namespace zonesmith::merging
