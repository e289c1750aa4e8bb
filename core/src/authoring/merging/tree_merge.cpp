#include "tree_merge.h"

#include "order.h"
#include "ties.h"
#include "zonesmith/model/conflict_records.h"

#include <algorithm>
#include <set>

namespace zonesmith::merging {
namespace {

/// Two imports of one map object are one thing, although neither is in the base.
bool areOneMapObject(const Value& ours, const Value& theirs) {
    const Value& object = ours["origin"]["object"];
    return !object.isNull() && object == theirs["origin"]["object"];
}

class TreeMerger {
public:
    TreeMerger(Disputes disputes, const Collection<Zone>& zones)
        : pinned_(std::move(disputes.pinned)), conflicts_(std::move(disputes.found)), zones_(&zones) {}

    /// When two merges meet, git makes their base by a merge too, and its conflicts stay in it. What that base holds
    /// there is no more the old value than the other is. A side that still has the record has not chosen yet.
    void pinOpenConflicts(const std::string& root, const Three<Entry>& trees) {
        const auto open = trees.each([&](const Entry& tree) {
            Object members = tree ? tree->members() : Object();
            return takeConflicts(members, root);
        });
        for (const Conflict& conflict : open.base) {
            if (std::ranges::count(open.ours, conflict.place, &Conflict::place) != 0 ||
                std::ranges::count(open.theirs, conflict.place, &Conflict::place) != 0) {
                continue;
            }
            if (conflict.isOrder) {
                pinnedOrders_.insert(conflict.place);
            } else if (conflict.keys.empty()) {
                pinned_.try_emplace(conflict.place);
            }
            for (const std::string& key : conflict.keys) {
                pinned_.try_emplace(below(conflict.place, key));
            }
        }
    }

    Entry merge(const Place& place, const Three<Entry>& entries) {
        const auto& [base, ours, theirs] = entries;
        if (ours == theirs) {
            return ours;
        }
        if (const auto pin = pinned_.find(place); pin != pinned_.end()) {
            return conflictAt(place, entries, pin->second);
        }
        const bool splits = divides(place, ours) && divides(place, theirs) && (!base || divides(place, base));
        if ((ours == base || theirs == base) && !(splits && hasPinWithin(place))) {
            return entries.changed();
        }
        if (!splits || (!base && kindAt(place).division == Division::Thing && !areOneMapObject(*ours, *theirs))) {
            return conflictAt(place, entries, {});
        }
        return mergeEntries(place, entries);
    }

    [[nodiscard]] const std::vector<Conflict>& conflicts() const { return conflicts_; }

private:
    [[nodiscard]] bool hasPinWithin(const Place& place) const {
        const auto value = pinned_.lower_bound(place);
        const auto order = pinnedOrders_.lower_bound(place);
        return (value != pinned_.end() && isWithin(value->first, place)) ||
               (order != pinnedOrders_.end() && isWithin(*order, place));
    }

    Entry conflictAt(const Place& place, const Three<Entry>& entries, const Notes& notes) {
        conflicts_.push_back(
            {.place = place, .base = entries.base, .ours = entries.ours, .theirs = entries.theirs, .notes = notes});
        return entries.ours ? entries.ours : entries.theirs;
    }

    Entry mergeEntries(const Place& place, const Three<Entry>& entries) {
        const Three<Entries> divided = entries.each([&](const Entry& entry) { return entriesOf(place, entry); });
        const auto& [base, ours, theirs] = divided;
        if (kindAt(place).division == Division::List && isReordered(ours.keys, theirs.keys) &&
            (isReordered(base.keys, ours.keys) == isReordered(base.keys, theirs.keys) ||
             pinnedOrders_.contains(place))) {
            conflicts_.push_back({place, listOf(base.keys), listOf(ours.keys), listOf(theirs.keys), true});
        }
        Entries merged;
        for (const std::string& key : mergedOrder(base.keys, ours.keys, theirs.keys)) {
            merged.set(key, merge(below(place, key), divided.each([&](const Entries& all) { return all[key]; })));
        }
        if (const Tie* tie = tieAt(place)) {
            keepTogether(place, *tie, entries, divided, merged);
        }
        return joinEntries(place, std::move(merged));
    }

    /// If the tied keys can't blend, they stay ours, as one conflict.
    void keepTogether(const Place& place, const Tie& tie, const Three<Entry>& entries, const Three<Entries>& divided,
                      Entries& merged) {
        Keys keys = tie.keys;
        std::erase_if(keys, [&](const std::string& key) { return divided.ours[key] == divided.theirs[key]; });
        const auto isTied = [&](const Conflict& conflict) {
            return std::ranges::any_of(keys,
                                       [&](const auto& key) { return isWithin(conflict.place, below(place, key)); });
        };
        const auto comesFrom = [&](const Entries& side) {
            return entries.base && std::ranges::all_of(keys, [&](const auto& key) { return merged[key] == side[key]; });
        };
        const bool needsOne = std::ranges::any_of(conflicts_, isTied)
                                  ? keys.size() > 1
                                  : !keys.empty() && !comesFrom(divided.ours) && !comesFrom(divided.theirs) &&
                                        tie.contradicts({divided, merged, *zones_});
        if (!needsOne) {
            return;
        }
        std::erase_if(conflicts_, isTied);
        for (const std::string& key : keys) {
            merged.set(key, divided.ours[key]);
        }
        conflicts_.push_back({.place = place,
                              .base = onlyKeys(entries.base, keys),
                              .ours = onlyKeys(entries.ours, keys),
                              .theirs = onlyKeys(entries.theirs, keys),
                              .keys = keys});
    }

    std::map<Place, Notes> pinned_;
    std::set<Place> pinnedOrders_;
    std::vector<Conflict> conflicts_;
    const Collection<Zone>* zones_;
};

} // namespace

Value mergeTrees(const std::string& root, const Three<Entry>& trees, Disputes disputes, const Collection<Zone>& zones,
                 std::vector<std::string>& messages) {
    TreeMerger merger(std::move(disputes), zones);
    merger.pinOpenConflicts(root, trees);
    Value tree = merger.merge({root}, trees).value_or(Value());
    if (tree.isNull()) {
        return tree;
    }
    for (const Conflict& conflict : merger.conflicts()) {
        messages.push_back(messageOf(conflict, tree));
    }
    if (!merger.conflicts().empty()) {
        tree = withConflicts(tree.members(), merger.conflicts());
    }
    return tree;
}

} // namespace zonesmith::merging
