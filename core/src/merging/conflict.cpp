#include "conflict.h"

#include "order.h"
#include "phrases.h"
#include "zonesmith/format/conflict_keys.h"

#include <algorithm>

namespace zonesmith::merging {
namespace {

Value recordOf(const Conflict& conflict) {
    Object record;
    record.append("at", listOf({conflict.place.begin() + 1, conflict.place.end()}));
    if (conflict.isOrder) {
        record.append("order", true);
    }
    for (const auto& [name, entry] : {std::pair("base", &conflict.base), std::pair("ours", &conflict.ours),
                                      std::pair("theirs", &conflict.theirs)}) {
        if (*entry) {
            record.append(name, **entry);
        }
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
    return Conflict{std::move(place), side("base"), side("ours"), side("theirs"), record["order"].boolean()};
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
    const Parts parts = partsOf(place, list);
    Parts sorted;
    for (const std::string& key : interleaved(keysIn(order), parts.keys)) {
        sorted.set(key, parts[key]);
    }
    return joinParts(place, std::move(sorted));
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

std::string messageOf(const Conflict& conflict, const Value& tree) {
    const auto phrase = [&](const Entry& side) {
        return conflict.isOrder ? orderPhrase(conflict.place, side.value_or(Value()))
                                : changePhrase(conflict.place, conflict.base, side);
    };
    return subjectOf(conflict.place, tree) + " has a merge conflict. Ours: " + phrase(conflict.ours) +
           ". Theirs: " + phrase(conflict.theirs) + '.';
}

Entry resolved(Value tree, const Conflict& conflict, Choice choice) {
    Array records = tree[conflictsKey].items();
    std::erase_if(records, [&](const Value& record) {
        const std::optional<Conflict> read = readRecord(record, conflict.place.front());
        return read && recordOf(*read) == recordOf(conflict);
    });
    storeRecords(tree, std::move(records));

    const Entry& chosen = choice == Choice::Ours ? conflict.ours : conflict.theirs;
    // A zone or probe that one side removed is here already, perhaps with later edits.
    if (choice == Choice::Present || (conflict.place.size() == 1 && chosen)) {
        return tree;
    }
    if (conflict.isOrder && chosen) {
        return withEntryAt(tree, conflict.place, inOrder(conflict.place, entryAt(tree, conflict.place), *chosen));
    }
    return withEntryAt(tree, conflict.place, chosen);
}

} // namespace zonesmith::merging
