#include "zonesmith/authoring/merging/conflict.h"

#include "order.h"
#include "phrases.h"
#include "zonesmith/model/conflict_keys.h"

#include <algorithm>

namespace zonesmith::merging {
namespace {

Value recordOf(const Conflict& conflict) {
    Object record;
    record.append("at", listOf({conflict.place.begin() + 1, conflict.place.end()}));
    if (conflict.isOrder) {
        record.append("order", true);
    }
    if (!conflict.keys.empty()) {
        record.append("keys", listOf(conflict.keys));
    }
    for (const auto& [name, entry] : {std::pair("base", &conflict.base), std::pair("ours", &conflict.ours),
                                      std::pair("theirs", &conflict.theirs)}) {
        if (*entry) {
            record.append(name, **entry);
        }
    }
    if (!conflict.notes.ours.empty()) {
        record.append("oursNote", conflict.notes.ours);
    }
    if (!conflict.notes.theirs.empty()) {
        record.append("theirsNote", conflict.notes.theirs);
    }
    return record;
}

Keys keysIn(const Value& list) {
    Keys keys;
    for (const Value& key : list.items()) {
        keys.push_back(key.text());
    }
    return keys;
}

std::optional<Conflict> readRecord(const Value& record, const std::string& root) {
    if (!record["at"].as<Array>()) {
        return std::nullopt;
    }
    const auto side = [&](std::string_view name) {
        return record.members().find(name) ? Entry(record[name]) : Entry();
    };
    Place place = keysIn(record["at"]);
    place.insert(place.begin(), root);
    return Conflict{.place = std::move(place),
                    .base = side("base"),
                    .ours = side("ours"),
                    .theirs = side("theirs"),
                    .isOrder = record["order"].boolean(),
                    .keys = keysIn(record["keys"]),
                    .notes = {record["oursNote"].text(), record["theirsNote"].text()}};
}

void storeRecords(Value& tree, Array records) {
    Object members = tree.members();
    if (records.empty()) {
        members.erase(conflictsKey);
    } else {
        members.set(conflictsKey, std::move(records));
    }
    tree = std::move(members);
}

Entry inOrder(const Place& place, const Entry& list, const Value& order) {
    const Entries parts = entriesOf(place, list);
    Entries sorted;
    for (const std::string& key : interleaved(keysIn(order), parts.keys)) {
        sorted.set(key, parts[key]);
    }
    return joinEntries(place, std::move(sorted));
}

Entry withMembers(const Entry& holder, const Keys& keys, const Value& values) {
    if (!holder || !holder->as<Object>()) {
        return holder;
    }
    Object members = holder->members();
    for (const std::string& key : keys) {
        if (const Value* value = values.members().find(key)) {
            members.set(key, *value);
        } else {
            members.erase(key);
        }
    }
    return Value(std::move(members));
}

} // namespace

std::vector<Conflict> conflictsIn(const Object& unknown, const std::string& root) {
    std::vector<Conflict> conflicts;
    if (const Value* records = unknown.find(conflictsKey)) {
        for (const Value& record : records->items()) {
            if (std::optional<Conflict> conflict = readRecord(record, root)) {
                conflicts.push_back(std::move(*conflict));
            }
        }
    }
    return conflicts;
}

void recordConflicts(Value& tree, const std::vector<Conflict>& conflicts) {
    if (conflicts.empty()) {
        return;
    }
    const Value& held = tree[conflictsKey];
    Array records = held.isNull() || held.as<Array>() ? held.items() : Array{held};
    for (const Conflict& conflict : conflicts) {
        records.push_back(recordOf(conflict));
    }
    storeRecords(tree, std::move(records));
}

void reviseConflicts(Object& unknown, const std::string& root, const std::function<void(Conflict&)>& revise) {
    Value* held = unknown.find(conflictsKey);
    Array* records = held ? held->as<Array>() : nullptr;
    if (!records) {
        return;
    }
    for (Value& record : *records) {
        if (std::optional<Conflict> conflict = readRecord(record, root)) {
            const Value before = recordOf(*conflict);
            revise(*conflict);
            if (Value after = recordOf(*conflict); after != before) {
                record = std::move(after);
            }
        }
    }
}

Entry presentValueOf(const Conflict& conflict, const Value& tree) {
    const Entry present = entryAt(tree, conflict.place);
    return conflict.keys.empty() ? present : onlyKeys(present, conflict.keys);
}

std::string messageOf(const Conflict& conflict, const Value& tree) {
    const auto phrase = [&](const Entry& side, const std::string& note) {
        if (conflict.isOrder) {
            return orderPhrase(conflict.place, side.value_or(Value()));
        }
        if (side == conflict.base && !note.empty()) {
            return note;
        }
        return changePhrase(conflict.place, conflict.base, side) + (note.empty() ? "" : "; " + note);
    };
    const bool bothAdded = !conflict.base && conflict.ours && conflict.theirs && divides(conflict.place, conflict.ours);
    return subjectOf(conflict.place, tree) +
           " has a merge conflict. Ours: " + phrase(conflict.ours, conflict.notes.ours) + ". Theirs: " +
           (bothAdded ? "added too, but " + changePhrase(conflict.place, conflict.ours, conflict.theirs)
                      : phrase(conflict.theirs, conflict.notes.theirs)) +
           '.';
}

Entry resolved(Value tree, const Conflict& conflict, Choice choice) {
    Array records = tree[conflictsKey].items();
    std::erase_if(records, [&](const Value& record) {
        const std::optional<Conflict> read = readRecord(record, conflict.place.front());
        return read && recordOf(*read) == recordOf(conflict);
    });
    storeRecords(tree, std::move(records));

    const Entry& chosen = choice == Choice::Ours ? conflict.ours : conflict.theirs;
    if (choice == Choice::Present) {
        return tree;
    }
    if (!conflict.keys.empty()) {
        return withEntryAt(tree, conflict.place,
                           withMembers(entryAt(tree, conflict.place), conflict.keys, chosen.value_or(Value())));
    }
    if (conflict.place.size() == 1 && chosen) {
        // The zone or probe is here already, perhaps with later edits: ours, or else theirs.
        if (choice == Choice::Ours || !conflict.ours) {
            return tree;
        }
        return chosen;
    }
    if (conflict.isOrder && chosen) {
        return withEntryAt(tree, conflict.place, inOrder(conflict.place, entryAt(tree, conflict.place), *chosen));
    }
    return withEntryAt(tree, conflict.place, chosen);
}

} // namespace zonesmith::merging
