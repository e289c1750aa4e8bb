#include "zonesmith/authoring/merging/conflict.h"

#include "order.h"
#include "phrases.h"
#include "zonesmith/model/conflict_records.h"

#include <algorithm>

namespace zonesmith::merging {
namespace {

Keys keysIn(const Value& list) {
    Keys keys;
    for (const Value& key : list.items()) {
        keys.push_back(key.text());
    }
    return keys;
}

Entry inOrder(const Place& place, const Entry& list, const Value& order) {
    const Entries entries = entriesOf(place, list);
    Entries sorted;
    for (const std::string& key : interleaved(keysIn(order), entries.keys)) {
        sorted.set(key, entries[key]);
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
    Object members = tree.members();
    std::vector<Conflict> open = takeConflicts(members, conflict.place.front());
    std::erase(open, conflict);
    tree = withConflicts(std::move(members), open);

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
