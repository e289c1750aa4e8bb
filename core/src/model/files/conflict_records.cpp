#include "zonesmith/model/conflict_records.h"

#include "zonesmith/base/json.h"

#include <span>

namespace zonesmith {
namespace {

Array listOfKeys(std::span<const std::string> keys) { return {keys.begin(), keys.end()}; }

Value recordOf(const Conflict& conflict) {
    Object record;
    record.append("at", listOfKeys(std::span(conflict.place).subspan(1)));
    if (conflict.isOrder) {
        record.append("order", true);
    }
    if (!conflict.keys.empty()) {
        record.append("keys", listOfKeys(conflict.keys));
    }
    for (const auto& [name, side] : {std::pair("base", &conflict.base), std::pair("ours", &conflict.ours),
                                     std::pair("theirs", &conflict.theirs)}) {
        if (*side) {
            record.append(name, **side);
        }
    }
    if (!conflict.notes.ours.empty()) {
        record.append("oursNote", conflict.notes.ours);
    }
    if (!conflict.notes.theirs.empty()) {
        record.append("theirsNote", conflict.notes.theirs);
    }
    for (const Member& member : conflict.unknown) {
        if (!record.find(member.name)) {
            record.append(member.name, member.value);
        }
    }
    return record;
}

std::vector<std::string> keysInList(const Value& list) {
    std::vector<std::string> keys;
    for (const Value& key : list.items()) {
        keys.push_back(key.as<std::string>() ? key.text() : toJson(key));
    }
    return keys;
}

Conflict conflictOfRecord(const Value& record, const std::string& root) {
    const auto side = [&](std::string_view name) {
        return record.members().find(name) ? std::optional(record[name]) : std::nullopt;
    };
    Conflict conflict{.place = keysInList(record["at"]),
                      .base = side("base"),
                      .ours = side("ours"),
                      .theirs = side("theirs"),
                      .isOrder = record["order"].boolean(),
                      .keys = keysInList(record["keys"]),
                      .notes = {record["oursNote"].text(), record["theirsNote"].text()}};
    conflict.place.insert(conflict.place.begin(), root);
    const Value known = recordOf(conflict);
    for (const Member& member : record.members()) {
        if (!known.members().find(member.name)) {
            conflict.unknown.append(member.name, member.value);
        }
    }
    return conflict;
}

} // namespace

std::vector<Conflict> takeConflicts(Object& members, const std::string& root) {
    const Value* records = members.find(conflictsKey);
    if (!records || records->items().empty()) {
        return {};
    }
    std::vector<Conflict> conflicts;
    Array others;
    for (const Value& record : records->items()) {
        if (record["at"].as<Array>()) {
            conflicts.push_back(conflictOfRecord(record, root));
        } else {
            others.push_back(record);
        }
    }
    if (others.empty()) {
        members.erase(conflictsKey);
    } else {
        members.set(conflictsKey, std::move(others));
    }
    return conflicts;
}

Object withConflicts(Object members, const std::vector<Conflict>& conflicts) {
    if (conflicts.empty()) {
        return members;
    }
    const Value* held = members.find(conflictsKey);
    Array records;
    if (held && !held->isNull()) {
        records = held->as<Array>() ? held->items() : Array{*held};
    }
    for (const Conflict& conflict : conflicts) {
        records.push_back(recordOf(conflict));
    }
    members.set(conflictsKey, std::move(records));
    return members;
}

} // namespace zonesmith
