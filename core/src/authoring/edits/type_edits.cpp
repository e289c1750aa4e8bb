#include "zonesmith/authoring/edits/type_edits.h"

#include "zonesmith/authoring/edits/logic_edits.h"
#include "zonesmith/model/fields.h"
#include "zonesmith/model/items.h"

#include <algorithm>
#include <type_traits>

namespace zonesmith::edits {
namespace {

bool isTakenByRename(const Renames& names, const std::string& name) {
    return !names.contains(name) && std::ranges::any_of(names, [&](const auto& entry) { return entry.second == name; });
}

void followFieldsInDismissals(Edit& edit, const TypeRevision& revision) {
    const std::vector<Dismissal> dismissed = edit.currentSettings().rules.dismissed;
    rewriteReferences(edit, [&](const Reference& reference) -> std::optional<Targets> {
        const auto item = reference.holder == Holder::DismissalField
                              ? findItem(edit.level(), dismissed[reference.owner].zones.front())
                              : std::nullopt;
        const auto names = item ? revision.fieldNames.find(typeOf(edit.level(), *item)) : revision.fieldNames.end();
        if (names == revision.fieldNames.end()) {
            return std::nullopt;
        }
        return Targets{nameAfter(names->second, std::string(reference.target))};
    });
}

void followFieldsInTypeLogic(Settings& after, const TypeRevision& revision) {
    for (const auto& [typeName, names] : revision.fieldNames) {
        const std::string name = nameAfter(revision.typeNames, typeName);
        const bool isOwn = std::ranges::count(after.types, name, &ZoneType::name) > 0;
        for (ZoneType& type : isOwn || !after.sharedTypes ? after.types : after.sharedTypes->types) {
            if (type.name == name) {
                followPropertiesInLogic(type.logic, names);
            }
        }
    }
}

} // namespace

void renameProperties(Object& properties, Object& kinds, const Renames& names) {
    Object renamed;
    Object renamedKinds;
    for (const Member& member : properties) {
        std::string name = nameAfter(names, member.name);
        if (isTakenByRename(names, member.name)) {
            for (int number = 2; properties.find(name) || renamed.find(name) || isTakenByRename(names, name);
                 ++number) {
                name = member.name + "_" + std::to_string(number);
            }
        }
        if (const Value* kind = kinds.find(member.name)) {
            renamedKinds.append(name, *kind);
        }
        renamed.append(std::move(name), member.value);
    }
    properties = std::move(renamed);
    kinds = std::move(renamedKinds);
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
    followFieldsInTypeLogic(after, revision);
    const Renames none;
    forEachItem(edit.level(), [&]<class Item>(Slot slot, const Item& original) {
        const ZoneType* was = edit.level().settings.findType(original.type);
        if (!was || !collectionOf<Item>(edit).has(slot)) {
            return;
        }
        const std::string typeName = nameAfter(revision.typeNames, was->name);
        const ZoneType* now = after.findType(typeName);
        const auto listed = revision.fieldNames.find(was->name);
        const Renames& names = listed == revision.fieldNames.end() ? none : listed->second;
        if (now && *now == *was && names.empty()) {
            return;
        }
        Item& item = collectionOf<Item>(edit).modify(slot);
        item.type = typeName;
        for (const Field& field : was->fields) {
            const bool gone = !findField(now, nameAfter(names, field.name)) || isTakenByRename(names, field.name);
            if (gone && !field.defaultValue.isNull() && !item.properties.find(field.name)) {
                item.properties.append(field.name, field.defaultValue);
            }
        }
        if constexpr (std::is_same_v<Item, Zone>) {
            if (!now) {
                adoptLogic(item, *was);
            }
        }
        renamePropertiesOf(item, names);
    });
}

void setZoneType(Edit& edit, std::span<const Slot> zones, const std::string& type) {
    setItemType(edit, zones, {}, type);
}

void setItemType(Edit& edit, std::span<const Slot> zones, std::span<const Slot> probes, const std::string& type) {
    const auto ready = std::ranges::find(readyMadeTypes(), type, &ZoneType::name);
    if (ready != readyMadeTypes().end() && !edit.settings().findType(type) && !hasUnreadableTypes(edit.settings())) {
        edit.settings().types.push_back(*ready);
    }
    modifyItems(edit, zones, probes, [&]<class Item>(Item& item) {
        item.type = type;
        if constexpr (std::is_same_v<Item, Zone>) {
            suitToType(item, edit.currentSettings());
        }
    });
}

} // namespace zonesmith::edits
