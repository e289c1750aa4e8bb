#include "zonesmith/merging/merge.h"

#include "conflict.h"
#include "keyed_items.h"
#include "order.h"
#include "trees.h"

namespace zonesmith::merging {
namespace {

Entry mergeEntries(const Place& place, const Entry& base, const Entry& ours, const Entry& theirs,
                   std::vector<Conflict>& conflicts) {
    if (ours == theirs || theirs == base) {
        return ours;
    }
    if (ours == base) {
        return theirs;
    }
    if (!divides(place, ours) || !divides(place, theirs) || (base && !divides(place, base))) {
        conflicts.push_back({place, base, ours, theirs});
        return ours ? ours : theirs;
    }
    const Parts baseParts = partsOf(place, base);
    const Parts ourParts = partsOf(place, ours);
    const Parts theirParts = partsOf(place, theirs);
    if (kindAt(place).division == Division::List && isReordered(ourParts.keys, theirParts.keys) &&
        isReordered(baseParts.keys, ourParts.keys) == isReordered(baseParts.keys, theirParts.keys)) {
        conflicts.push_back({place, listOf(baseParts.keys), listOf(ourParts.keys), listOf(theirParts.keys), true});
    }
    Parts merged;
    for (const std::string& key : mergedOrder(baseParts.keys, ourParts.keys, theirParts.keys)) {
        merged.set(key, mergeEntries(below(place, key), baseParts[key], ourParts[key], theirParts[key], conflicts));
    }
    return joinParts(place, std::move(merged));
}

/// Null if it is removed.
Value mergeTrees(const std::string& root, const Entry& base, const Entry& ours, const Entry& theirs,
                 std::vector<std::string>& messages) {
    std::vector<Conflict> conflicts;
    Value tree = mergeEntries({root}, base, ours, theirs, conflicts).value_or(Value());
    for (const Conflict& conflict : conflicts) {
        messages.push_back(messageOf(conflict, tree));
    }
    recordConflicts(tree, conflicts);
    return tree;
}

template <class Item>
Collection<Item> mergeItems(const std::string& root, const Collection<Item>& base, const Collection<Item>& ours,
                            const Collection<Item>& theirs, std::vector<std::string>& messages) {
    const KeyedItems<Item> baseItems(base, {});
    const KeyedItems<Item> ourItems(ours, baseItems);
    const KeyedItems<Item> theirItems(theirs, baseItems);
    const auto entryOf = [](const auto& item) { return item ? Entry(treeOf(*item)) : Entry(); };

    Collection<Item> merged;
    for (const std::string& key : mergedOrder(baseItems.keys(), ourItems.keys(), theirItems.keys())) {
        const auto was = baseItems[key];
        const auto our = ourItems[key];
        const auto their = theirItems[key];
        if (const bool weKept = areAlike(was, our); weKept || areAlike(was, their)) {
            if (const auto& taken = weKept ? their : our) {
                merged.put(merged.slotCount(), taken);
            }
        } else if (const Value tree = mergeTrees(root, entryOf(was), entryOf(our), entryOf(their), messages);
                   !tree.isNull()) {
            Item item;
            readTree(tree, item);
            merged.append(std::move(item));
        }
    }
    return merged;
}

} // namespace
} // namespace zonesmith::merging

namespace zonesmith {

MergedLevel mergeLevels(const LevelVersion& base, const LevelVersion& ours, const LevelVersion& theirs) {
    using namespace merging;
    const auto settingsOf = [](const LevelVersion& version) { return treeOf(version.level.settings, version.file); };
    MergedLevel merged;
    merged.level.settings = settingsFromTree(
        mergeTrees("level", settingsOf(base), settingsOf(ours), settingsOf(theirs), merged.conflicts), ours.file);
    merged.level.zones = mergeItems("zone", base.level.zones, ours.level.zones, theirs.level.zones, merged.conflicts);
    merged.level.probes =
        mergeItems("probe", base.level.probes, ours.level.probes, theirs.level.probes, merged.conflicts);
    return merged;
}

} // namespace zonesmith
