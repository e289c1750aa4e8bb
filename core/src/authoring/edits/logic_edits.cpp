#include "zonesmith/authoring/edits/logic_edits.h"

#include "zonesmith/model/flags.h"

#include <algorithm>

namespace zonesmith::edits {

void followPropertiesInLogic(Object& logic, const Renames& names) {
    for (const std::string_view key : flagListKeys) {
        Value* list = logic.find(key);
        Array* flags = list ? list->as<Array>() : nullptr;
        if (!flags) {
            continue;
        }
        for (Value& flag : *flags) {
            if (const std::string& text = flag.text(); text.size() > 2 && text.front() == '{' && text.back() == '}') {
                flag = '{' + nameAfter(names, text.substr(1, text.size() - 2)) + '}';
            }
        }
    }
}

void renamePropertiesOf(Zone& zone, const Renames& names) {
    const Object before = zone.properties;
    renameProperties(zone.properties, zone.kinds, names);
    // With those that had to make way.
    Renames all = names;
    for (auto now = zone.properties.begin(); const Member& was : before) {
        all[was.name] = (now++)->name;
    }
    followPropertiesInLogic(zone.logic, all);
}

void renamePropertiesOf(Probe& marker, const Renames& names) {
    renameProperties(marker.properties, marker.kinds, names);
}

void adoptLogic(Zone& zone, const ZoneType& type) {
    for (const Member& key : type.logic) {
        if (!zone.logic.find(key.name)) {
            zone.logic.append(key.name, key.value);
        }
    }
}

void keepLogic(Zone& zone, const Settings& from, const Settings& to) {
    const Value there = resolvedLogic(to, zone);
    for (const Member& key : resolvedLogic(from, zone)) {
        if (there[key.name] != key.value) {
            zone.logic.set(key.name, key.value);
        }
    }
}

void suitToType(Zone& zone, const Settings& settings) {
    const ZoneType* type = settings.findType(zone.type);
    const auto ready = std::ranges::find(readyMadeTypes(), zone.type, &ZoneType::name);
    if (!type || ready == readyMadeTypes().end()) {
        return;
    }
    // A game's own type of either name may mean something else, as a door that a convention reads does.
    if (type->name == "gate" && type->logic.find("unless") && !zone.terrain) {
        zone.terrain = TerrainKind::Solid;
    } else if (type->name == "door" && type->logic == ready->logic && !zone.door) {
        zone.door = Door{};
    }
}

} // namespace zonesmith::edits
