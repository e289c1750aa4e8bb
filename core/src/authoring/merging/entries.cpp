#include "zonesmith/authoring/merging/entries.h"
#include "zonesmith/model/zone_keys.h"

#include "zonesmith/base/json.h"

#include <algorithm>
#include <array>

namespace zonesmith::merging {
namespace {

constexpr auto placeKinds = std::to_array<PlaceKind>({
    {"zone", Division::Thing},
    {"zone/shape", Division::Shape},
    {"probe", Division::Thing},
    {"probe/inside", Division::Set, "expectation to be inside"},
    {"probe/outside", Division::Set, "expectation to be outside"},
    {"*/conflicts", Division::Set, "merge conflict"},
    {"level", Division::Members},
    {"level/backdrop", Division::Thing},
    {"level/layers", Division::List, "Layer", "name"},
    {"level/layers/*", Division::Members},
    {"level/types", Division::List, "Type", "name"},
    {"level/types/*", Division::Thing},
    {"level/types/*/fields", Division::List, "field", "name"},
    {"level/types/*/fields/*", Division::Thing},
    {"level/types/*/fields/*/choices", Division::Set, "choice"},
    {"level/exports", Division::List, "Export target", "path"},
    {"level/exports/*", Division::Thing},
    {"level/walks", Division::List, "Walk", "id"},
    {"level/walks/*", Division::Thing},
    {"level/map", Division::Members},
    {"level/map/layers", Division::Set, "layer"},
    {"level/map/relocations", Division::List, "Moved map file", "from"},
    {"level/map/relocations/*", Division::Members},
    {"level/map/rules", Division::Group},
    {"level/map/rules/objects", Division::List, "Rule for objects", "layer form class name property value shapes"},
    {"level/map/rules/objects/*", Division::Thing},
    {"level/map/rules/tiles", Division::List, "Rule for tiles", "layer tileset ids class property value shapes"},
    {"level/map/rules/tiles/*", Division::Thing},
    {"level/rules", Division::Group},
    {"level/rules/motion", Division::Members},
    {"level/rules/player", Division::Members},
    {"level/rules/severities", Division::Group, "severity of"},
    {"level/rules/layers", Division::List, "Rule for layer", "layer"},
    {"level/rules/layers/*", Division::Members},
    {"level/rules/dismissed", Division::List, "Dismissed problem", "code zones subject"},
    {"level/rules/dismissed/*", Division::Members},
    {"level/rules/routes", Division::List, "Route", "id"},
    {"level/rules/routes/*", Division::Thing},
    {"level/rules/routes/*/blockedBy", Division::Set, "obstacle"},
    {"level/rules/routes/*/mustCross", Division::Set, "zone to cross"},
    {"level/rules/routes/*/flags", Division::Set, "flag"},
});

Division divisionOf(ZoneKey::Merging merging) {
    switch (merging) {
    case ZoneKey::Merging::ByItem: return Division::Set;
    case ZoneKey::Merging::ByMember: return Division::Group;
    case ZoneKey::Merging::Whole: break;
    }
    return Division::Whole;
}

std::string_view takeWord(std::string_view& words, char separator) {
    const std::string_view word = words.substr(0, words.find(separator));
    words.remove_prefix(std::min(words.size(), word.size() + 1));
    return word;
}

std::string keyText(const Value& value) { return value.as<std::string>() ? value.text() : toJson(value); }

std::string identityOf(const Value& item, std::string_view names) {
    if (names.empty()) {
        return keyText(item);
    }
    std::string key;
    while (!names.empty()) {
        const Value& field = item[takeWord(names, ' ')];
        for (const Value& word : field.as<Array>() || field.isNull() ? field.items() : Array{field}) {
            key.append(key.empty() ? "" : " ").append(keyText(word));
        }
    }
    return key;
}

bool isSequence(Division division) { return division == Division::Set || division == Division::List; }

Entry replaced(const Entry& holder, const Place& at, const Place& place, const Entry& entry) {
    if (at.size() >= place.size()) {
        return entry;
    }
    // A conflict in an older file may lie inside a value that is now whole.
    const bool isWholeObject = kindAt(at).division == Division::Whole && holder && holder->as<Object>();
    if (!divides(at, holder) && !isWholeObject) {
        return holder;
    }
    const std::string& key = place[at.size()];
    Entries entries = entriesOf(at, holder);
    entries.set(key, replaced(entries[key], below(at, key), place, entry));
    return joinEntries(at, std::move(entries));
}

} // namespace

bool matches(std::string_view pattern, const Place& place) {
    for (const std::string& key : place) {
        if (const std::string_view word = takeWord(pattern, '/'); word.empty() || (word != "*" && word != key)) {
            return false;
        }
    }
    return pattern.empty();
}

PlaceKind kindAt(const Place& place) {
    // A marker's keys are among a zone's.
    if (place.size() == 2 && place[0] != "level") {
        const std::span<const ZoneKey> keys = zoneKeys();
        if (const auto key = std::ranges::find(keys, place[1], &ZoneKey::name); key != keys.end()) {
            return {.division = divisionOf(key->merging), .noun = key->noun};
        }
    }
    const auto kind =
        std::ranges::find_if(placeKinds, [&](const PlaceKind& one) { return matches(one.pattern, place); });
    return kind == placeKinds.end() ? PlaceKind() : *kind;
}

Place below(Place place, std::string key) {
    place.push_back(std::move(key));
    return place;
}

bool isWithin(const Place& place, const Place& holder) {
    return place.size() >= holder.size() && std::equal(holder.begin(), holder.end(), place.begin());
}

Entry Entries::operator[](const std::string& key) const {
    const auto found = values.find(key);
    return found == values.end() ? Entry() : Entry(found->second);
}

void Entries::set(const std::string& key, Entry entry) {
    if (!entry) {
        if (values.erase(key) != 0) {
            std::erase(keys, key);
        }
    } else if (values.insert_or_assign(key, std::move(*entry)).second) {
        keys.push_back(key);
    }
}

bool divides(const Place& place, const Entry& entry) {
    const Division division = kindAt(place).division;
    if (!entry) {
        return isSequence(division) || division == Division::Group;
    }
    if (isSequence(division)) {
        return entry->as<Array>() != nullptr;
    }
    if (division == Division::Shape) {
        return (*entry)["shape"].text() == "circle";
    }
    return division != Division::Whole && entry->as<Object>();
}

Entries entriesOf(const Place& place, const Entry& entry) {
    Entries entries;
    if (!entry) {
        return entries;
    }
    for (const Member& member : entry->members()) {
        entries.set(member.name, member.value);
    }
    const std::string_view names = kindAt(place).identity;
    std::unordered_map<std::string, int> repeats;
    for (const Value& item : entry->items()) {
        const std::string identity = identityOf(item, names);
        std::string key = identity;
        while (entries.values.contains(key)) {
            key = identity + " #" + std::to_string(++repeats[identity] + 1);
        }
        entries.set(key, item);
    }
    return entries;
}

Entry joinEntries(const Place& place, Entries entries) {
    if (entries.keys.empty() && divides(place, std::nullopt)) {
        return std::nullopt;
    }
    if (isSequence(kindAt(place).division)) {
        Array items;
        for (const std::string& key : entries.keys) {
            items.push_back(std::move(entries.values[key]));
        }
        return Value(std::move(items));
    }
    Object members;
    for (const std::string& key : entries.keys) {
        members.append(key, std::move(entries.values[key]));
    }
    return Value(std::move(members));
}

Value onlyKeys(const Entry& object, const Keys& keys) {
    Object members;
    for (const std::string& key : keys) {
        if (const Value* value = object ? object->members().find(key) : nullptr) {
            members.append(key, *value);
        }
    }
    return members;
}

Entry entryAt(const Value& tree, const Place& place) {
    Entry entry = tree;
    for (Place at{place.front()}; at.size() < place.size(); at.push_back(place[at.size()])) {
        entry = entriesOf(at, entry)[place[at.size()]];
    }
    return entry;
}

Entry withEntryAt(const Value& tree, const Place& place, const Entry& entry) {
    return replaced(tree, {place.front()}, place, entry);
}

} // namespace zonesmith::merging
