#pragma once

#include "zonesmith/authoring/edits/references.h"

#include <map>
#include <span>

namespace zonesmith {

/// Types to start from.
[[nodiscard]] const std::vector<ZoneType>& readyMadeTypes();

/// Meanwhile no edit defines a type unasked, as that would hide a shared one of its name for good.
[[nodiscard]] inline bool hasUnreadableTypes(const Settings& settings) {
    return settings.sharedTypes && !settings.sharedTypes->error.empty();
}

/// All of a level's types as they are to be, and how they descend from those that it has.
struct TypeRevision {
    std::vector<ZoneType> types;
    std::optional<SharedTypes> sharedTypes;
    Renames typeNames;
    std::map<std::string, Renames> fieldNames; ///< By the type's old name.
};

namespace edits {

/// Zones and markers follow renamed types and fields. What a deleted one held, its default included, stays as a free
/// property, and a property in the way of a renamed field gets a number after its name.
void reviseTypes(Edit& edit, const TypeRevision& revision);

/// A ready-made type that the level lacks is defined too.
void setZoneType(Edit& edit, std::span<const Slot> zones, const std::string& type);
/// The same, also for the markers among these probes.
void setItemType(Edit& edit, std::span<const Slot> zones, std::span<const Slot> probes, const std::string& type);

/// Keeps the order, and every value: one that is in the way gets a number after its name. Kinds go along.
void renameProperties(Object& properties, Object& kinds, const Renames& names);

} // namespace edits
} // namespace zonesmith
