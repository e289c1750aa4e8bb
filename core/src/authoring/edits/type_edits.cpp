#include "zonesmith/authoring/edits/type_edits.h"

#include "zonesmith/model/fields.h"

#include <algorithm>

namespace zonesmith::edits {
namespace {

bool isTakenByRename(const Renames& names, const std::string& name) {
    return !names.contains(name) && std::ranges::any_of(names, [&](const auto& entry) { return entry.second == name; });
}

void followFieldsInDismissals(Edit& edit, const TypeRevision& revision) {
    const std::vector<Dismissal> dismissed = edit.currentSettings().rules.dismissed;
    rewriteReferences(edit, [&](const Reference& reference) -> std::optional<Targets> {
        const auto zone = reference.holder == Holder::DismissalField
                              ? edit.level().zones.find(dismissed[reference.owner].zones.front())
                              : std::nullopt;
        const auto names = zone ? revision.fieldNames.find(edit.level().zones[*zone].type) : revision.fieldNames.end();
        if (names == revision.fieldNames.end()) {
            return std::nullopt;
        }
        return Targets{nameAfter(names->second, std::string(reference.target))};
    });
}

} // namespace

void renameProperties(Object& properties, const Renames& names) {
    Object renamed;
    for (const Member& member : properties) {
        std::string name = nameAfter(names, member.name);
        if (isTakenByRename(names, member.name)) {
            for (int number = 2; properties.find(name) || renamed.find(name) || isTakenByRename(names, name);
                 ++number) {
                name = member.name + "_" + std::to_string(number);
            }
        }
        renamed.append(std::move(name), member.value);
    }
    properties = std::move(renamed);
}

void reviseTypes(Edit& edit, const TypeRevision& revision) {
    followFieldsInDismissals(edit, revision);
    Settings& after = edit.settings();
    if (after.map) {
        for (SeenType& seen : after.map->seen.types) {
            seen.into = nameAfter(revision.typeNames, seen.into);
        }
    }
    after.types = revision.types;
    after.sharedTypes = revision.sharedTypes;
    const Renames none;
    edit.level().zones.forEach([&](Slot slot, const Zone& original) {
        const ZoneType* was = edit.level().settings.findType(original.type);
        if (!was || !edit.zones.has(slot)) {
            return;
        }
        const std::string typeName = nameAfter(revision.typeNames, was->name);
        const ZoneType* now = after.findType(typeName);
        const auto listed = revision.fieldNames.find(was->name);
        const Renames& names = listed == revision.fieldNames.end() ? none : listed->second;
        if (now && *now == *was && names.empty()) {
            return;
        }
        Zone& zone = edit.zones.modify(slot);
        zone.type = typeName;
        for (const Field& field : was->fields) {
            const bool gone = !findField(now, nameAfter(names, field.name)) || isTakenByRename(names, field.name);
            if (gone && !field.defaultValue.isNull() && !zone.properties.find(field.name)) {
                zone.properties.append(field.name, field.defaultValue);
            }
        }
        renameProperties(zone.properties, names);
    });
}

void setZoneType(Edit& edit, std::span<const Slot> zones, const std::string& type) {
    const auto ready = std::ranges::find(readyMadeTypes(), type, &ZoneType::name);
    if (ready != readyMadeTypes().end() && !edit.settings().findType(type) && !hasUnreadableTypes(edit.settings())) {
        edit.settings().types.push_back(*ready);
    }
    for (const Slot zone : zones) {
        edit.zones.modify(zone).type = type;
    }
}

} // namespace zonesmith::edits
