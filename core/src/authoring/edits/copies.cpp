#include "zonesmith/authoring/edits/copies.h"

#include "zonesmith/authoring/edits/free_names.h"
#include "zonesmith/authoring/edits/logic_edits.h"
#include "zonesmith/authoring/edits/references.h"
#include "zonesmith/authoring/edits/transform_edits.h"
#include "zonesmith/authoring/edits/type_edits.h"
#include "zonesmith/model/fields.h"
#include "zonesmith/model/items.h"
#include "zonesmith/model/references.h"

#include <set>

namespace zonesmith::edits {
namespace {

/// A field that either level takes for a reference is one.
void addReferenceFields(Edit& copies, const Settings& destination) {
    std::vector<ZoneType>& types = copies.settings().types;
    std::set<std::string> used;
    forEachItem(copies, [&](Slot, const auto& item) { used.insert(item.type); });
    for (const std::string& name : used) {
        const ZoneType* there = destination.findType(name);
        if (!there) {
            continue;
        }
        const auto found = std::ranges::find(types, name, &ZoneType::name);
        ZoneType& type = found == types.end() ? types.emplace_back(*there) : *found;
        for (const Field& field : there->fields) {
            const Field* own = findField(&type, field.name);
            if (field.kind == FieldKind::ZoneReference && (!own || own->kind != field.kind)) {
                type.fields.push_back(field);
            }
        }
    }
}

/// The references of what comes back as itself stay as they are. Returns how many were cleared.
std::size_t redirectCopies(Edit& copies, const Settings& destination, const Renames& newIds, CopiedFrom from) {
    const Level& source = copies.level();
    const auto isOfCopy = [&](const Reference& reference) {
        const auto slot = static_cast<Slot>(reference.owner);
        switch (reference.holder) {
        case Holder::Field:
        case Holder::DoorPlace: return newIds.contains(source.zones[slot].id);
        case Holder::MarkerField:
        case Holder::ProbeInside:
        case Holder::ProbeOutside: return newIds.contains(source.probes[slot].id);
        case Holder::FieldDefault:
            return from == CopiedFrom::Elsewhere &&
                   destination.findType(copies.currentSettings().types[reference.owner].name) == nullptr;
        default: return false;
        }
    };
    const auto redirect = [&](const Reference& reference) -> std::optional<Targets> {
        if (!isOfCopy(reference)) {
            return std::nullopt;
        }
        if (const auto copied = newIds.find(std::string(reference.target)); copied != newIds.end()) {
            return Targets{copied->second};
        }
        return from == CopiedFrom::Elsewhere ? std::optional(Targets{}) : std::nullopt;
    };
    std::size_t cleared = 0;
    listReferences(copies, [&](const Reference& reference) { cleared += redirect(reference) == Targets{} ? 1 : 0; });
    rewriteReferences(copies, redirect);
    return cleared;
}

/// A copy is no map object, but in its own level it may still refer to those that were left in the map.
Object originOfCopy(const Object& original, CopiedFrom from) {
    Object origin;
    if (const Value* left = original.find(leftInMapKey); left && from == CopiedFrom::SameLevel) {
        origin.set(leftInMapKey, *left);
    }
    return origin;
}

} // namespace

Level excerpt(const Level& level, std::span<const Slot> zones, std::span<const Slot> probes) {
    Level chosen;
    for (const Slot slot : zones) {
        chosen.zones.put(chosen.zones.slotCount(), level.zones.share(slot));
    }
    for (const Slot slot : probes) {
        chosen.probes.append(level.probes[slot]);
    }
    forEachItem(chosen, [&](Slot, const auto& item) {
        const ZoneType* type = level.settings.findType(item.type);
        if (type && !chosen.settings.findType(type->name)) {
            chosen.settings.types.push_back(*type);
        }
    });
    return chosen;
}

std::size_t addCopies(Edit& edit, const LevelIndex& index, const Level& source, CopiedFrom from, Vec2 offset) {
    const Level& level = edit.level();
    const auto comesBack = [&](const std::string& id) {
        return from == CopiedFrom::SameLevel && !level.zones.find(id) && !level.probes.find(id);
    };
    FreeNames names(index.names());
    Renames newIds;
    const auto chooseId = [&](Slot, const auto& item) {
        if (!comesBack(item.id)) {
            newIds.emplace(item.id, randomId());
        } else if (asItem(&item)) {
            names.reserve(item.name);
        }
    };
    source.zones.forEach(chooseId);
    source.probes.forEach(chooseId);

    Edit copies(source);
    addReferenceFields(copies, level.settings);
    const std::size_t cleared = redirectCopies(copies, level.settings, newIds, from);
    for (const ZoneType& type : copies.currentSettings().types) {
        if (!edit.currentSettings().findType(type.name) && !hasUnreadableTypes(level.settings)) {
            edit.settings().types.push_back(type);
        }
    }

    // Of originals that share an id, references lead to the first.
    std::vector<Slot> zones;
    copies.zones.forEach([&](Slot slot, const Zone& original) {
        Zone copy = original;
        if (!comesBack(original.id)) {
            copy.id = source.zones.find(original.id) == slot ? newIds.at(original.id) : randomId();
            copy.name = names.take(copy.name);
            copy.origin = originOfCopy(original.origin, from);
        }
        if (from == CopiedFrom::Elsewhere) {
            keepLogic(copy, source.settings, edit.currentSettings());
        }
        zones.push_back(edit.zones.add(std::move(copy)));
    });
    std::vector<Slot> probes;
    if (markerCount(source) > 0) {
        forEachMarker(level, [&](Slot, const Probe& marker) { names.reserve(marker.name); });
    }
    copies.probes.forEach([&](Slot slot, const Probe& original) {
        Probe copy = original;
        if (!comesBack(original.id)) {
            const bool isFirst = source.probes.find(original.id) == slot && !source.zones.find(original.id);
            copy.id = isFirst ? newIds.at(original.id) : randomId();
            copy.name = copy.isMarker ? names.take(copy.name) : copy.name;
            copy.origin = copy.isMarker ? originOfCopy(original.origin, from) : Object();
        }
        probes.push_back(edit.probes.add(std::move(copy)));
    });
    transform(edit, zones, probes, Transform::translation(offset));
    return cleared;
}

} // namespace zonesmith::edits
