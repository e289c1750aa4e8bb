#include "zonesmith/authoring/merging/names.h"

#include "zonesmith/authoring/edits/layer_edits.h"
#include "zonesmith/authoring/edits/type_edits.h"
#include "zonesmith/authoring/merging/conflict.h"
#include "zonesmith/base/stored_path.h"
#include "zonesmith/model/conflict.h"
#include "zonesmith/model/items.h"

#include <algorithm>

namespace zonesmith::merging {
namespace {

template <class Item> Keys idsOfAll(const Collection<Item>& items) {
    Keys ids;
    items.forEach([&](Slot, const Item& item) { ids.push_back(item.id); });
    return ids;
}

template <class Item> Keys namesOfAll(const std::vector<Item>& items) {
    Keys names;
    for (const Item& item : items) {
        names.push_back(item.name);
    }
    return names;
}

template <class Item> void changeIds(Edit& edit, Draft<Item>& items, const Renames& ids) {
    items.forEach([&](Slot slot, const Item& item) {
        if (const auto id = ids.find(item.id); id != ids.end()) {
            items.modify(slot).id = id->second;
        }
    });
    edits::followIds(edit, ids);
}

void renameInTypes(Edit& edit, const NameSet& set, const Renames& names) {
    const Settings& settings = edit.level().settings;
    TypeRevision revision{.types = settings.types, .sharedTypes = settings.sharedTypes};
    (set.kind == Named::Type ? revision.typeNames : revision.fieldNames[set.type]) = names;
    for (ZoneType& type : revision.types) {
        if (set.kind == Named::Type) {
            type.name = nameAfter(names, type.name);
        } else if (type.name == set.type) {
            for (Field& field : type.fields) {
                field.name = nameAfter(names, field.name);
            }
        }
    }
    edits::reviseTypes(edit, revision);
}

/// Renames the values of a conflict, or with a key that member of each.
void renameValues(Conflict& conflict, const std::string& key, const Renames& names) {
    for (Entry* entry : {&conflict.base, &conflict.ours, &conflict.theirs}) {
        Value* value = *entry ? &**entry : nullptr;
        if (value && !key.empty()) {
            value = value->as<Object>() ? value->as<Object>()->find(key) : nullptr;
        }
        if (value && value->as<std::string>()) {
            *value = nameAfter(names, value->text());
        }
    }
}

/// For a conflict about an item of the list at `list`, which `key` names.
void followInList(Conflict& conflict, const Place& list, const std::string& key, const Renames& names) {
    if (conflict.place.size() > list.size() && isWithin(conflict.place, list)) {
        conflict.place[list.size()] = nameAfter(names, conflict.place[list.size()]);
        if (conflict.place.size() == list.size() + 1) {
            renameValues(conflict, key, names);
        }
    }
}

void followInConflicts(Edit& edit, const NameSet& set, const Renames& names) {
    if (set.kind == Named::Zone || set.kind == Named::Probe) {
        return;
    }
    const Place name = placeOfName(set, "");
    for (Conflict& conflict : edit.settings().conflicts) {
        followInList(conflict, {name.begin(), name.end() - 2}, name.back(), names);
        if (set.kind == Named::Layer) {
            followInList(conflict, {"level", "rules", "layers"}, "layer", names);
        }
    }
    forEachItem(edit.level(), [&]<class Item>(Slot slot, const Item& item) {
        if (item.conflicts.empty()) {
            return;
        }
        for (Conflict& conflict : collectionOf<Item>(edit).modify(slot).conflicts) {
            if (set.kind == Named::Layer || set.kind == Named::Type) {
                const std::string key = set.kind == Named::Layer ? "layer" : "type";
                if (conflict.place.size() == 1 || conflict.place[1] == key) {
                    renameValues(conflict, conflict.place.size() == 1 ? key : "", names);
                }
            } else if (set.kind == Named::Field && item.type == set.type &&
                       (matches("*/properties/*", conflict.place) || matches("*/kinds/*", conflict.place))) {
                conflict.place[2] = nameAfter(names, conflict.place[2]);
            }
        }
    });
}

} // namespace

Keys namesIn(const LevelVersion& version, const NameSet& set) {
    const Settings& settings = version.level.settings;
    switch (set.kind) {
    case Named::Zone: return idsOfAll(version.level.zones);
    case Named::Probe: return idsOfAll(version.level.probes);
    case Named::Layer: return layerNames(version.level);
    case Named::Type: return namesOfAll(settings.types);
    case Named::Field: {
        const auto type = std::ranges::find(settings.types, set.type, &ZoneType::name);
        return type == settings.types.end() ? Keys() : namesOfAll(type->fields);
    }
    case Named::Target: break;
    }
    Keys paths;
    for (const ExportTarget& target : settings.exports) {
        paths.push_back(storedFromPath(target.path, version.file));
    }
    return paths;
}

Place placeOfName(const NameSet& set, const std::string& name) {
    switch (set.kind) {
    case Named::Zone: return {"zone", "id"};
    case Named::Probe: return {"probe", "id"};
    case Named::Layer: return {"level", "layers", name, "name"};
    case Named::Type: return {"level", "types", name, "name"};
    case Named::Field: return {"level", "types", set.type, "fields", name, "name"};
    case Named::Target: break;
    }
    return {"level", "exports", name, "path"};
}

std::optional<NameSet> nameSetAt(const Place& place) {
    if (place.size() < 2) {
        return std::nullopt;
    }
    for (const Named kind : {Named::Zone, Named::Probe, Named::Layer, Named::Type, Named::Field, Named::Target}) {
        NameSet set{kind, kind == Named::Field && place.size() > 2 ? place[2] : ""};
        if (placeOfName(set, place[place.size() - 2]) == place) {
            return set;
        }
    }
    return std::nullopt;
}

std::string freeName(const std::string& name, const Keys& taken) {
    std::string free = name;
    for (int number = 2; std::ranges::count(taken, free) != 0; ++number) {
        free = name + '_' + std::to_string(number);
    }
    return free;
}

Change rename(LevelVersion& version, const NameSet& set, const Renames& names) {
    if (names.empty()) {
        return {};
    }
    Edit edit(version.level);
    switch (set.kind) {
    case Named::Zone: changeIds(edit, edit.zones, names); break;
    case Named::Probe: changeIds(edit, edit.probes, names); break;
    case Named::Layer: edits::renameLayers(edit, names); break;
    case Named::Type:
    case Named::Field: renameInTypes(edit, set, names); break;
    case Named::Target:
        for (ExportTarget& target : edit.settings().exports) {
            if (const auto path = names.find(storedFromPath(target.path, version.file)); path != names.end()) {
                target.path = pathFromStored(path->second, version.file);
            }
        }
        break;
    }
    followInConflicts(edit, set, names);
    Change change = edit.finish();
    change.applyTo(version.level);
    return change;
}

} // namespace zonesmith::merging
